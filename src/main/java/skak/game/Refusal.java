package skak.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import skak.chess.Illegality;
import skak.chess.MoveRefusedException;

/**
 * Why a request was not carried out.
 *
 * @param detail what to do about it, in a sentence or two
 * @param why for an illegal move, the rule that it breaks
 * @param retryAfter how long to wait, where that is known
 */
public record Refusal(
        Code code,
        String detail,
        @Nullable Illegality why,
        @Nullable Duration retryAfter) {
    public Refusal(Code code, String detail) {
        this(code, detail, null, null);
    }

    public static Refusal of(MoveRefusedException refused) {
        Code code = switch (refused.kind()) {
            case MALFORMED -> Code.MALFORMED_MOVE;
            case ILLEGAL -> Code.ILLEGAL_MOVE;
            case AMBIGUOUS -> Code.AMBIGUOUS_MOVE;
            case PROMOTION_REQUIRED -> Code.PROMOTION_REQUIRED;
        };
        return new Refusal(code, refused.getMessage(), refused.why(), null);
    }

    /** Clients branch on these, so a code is never renamed or given another meaning. */
    public enum Code {
        INVALID_REQUEST,
        UNAUTHORIZED,
        FORBIDDEN,
        GAME_NOT_FOUND,
        NOT_FOUND,
        METHOD_NOT_ALLOWED,
        GAME_OVER,
        STALE_PLY,
        NOT_YOUR_TURN,
        NO_DRAW_OFFER,
        DRAW_OFFER_TOO_SOON,
        NO_DRAW_CLAIM,
        TOO_LATE_TO_ABORT,
        SEAT_LIMIT_REACHED,
        TOO_LARGE,
        MALFORMED_MOVE,
        ILLEGAL_MOVE,
        AMBIGUOUS_MOVE,
        PROMOTION_REQUIRED,
        INVALID_FEN,
        IDEMPOTENCY_KEY_REUSED,
        RATE_LIMITED,
        INTERNAL_ERROR,
        UNAVAILABLE
    }
}
