package skak.game;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import skak.chess.Illegality;
import skak.chess.MoveRefusedException;

/**
 * Why the referee did not carry out a request.
 *
 * @param detail what to do about it, in a sentence or two
 * @param why for an illegal move, the rule that it breaks
 */
public record Refusal(Code code, String detail, @Nullable Illegality why) {
    public Refusal(Code code, String detail) {
        this(code, detail, null);
    }

    public static Refusal of(MoveRefusedException refused) {
        Code code = switch (refused.kind()) {
            case MALFORMED -> Code.MALFORMED_MOVE;
            case ILLEGAL -> Code.ILLEGAL_MOVE;
            case AMBIGUOUS -> Code.AMBIGUOUS_MOVE;
            case PROMOTION_REQUIRED -> Code.PROMOTION_REQUIRED;
        };
        return new Refusal(code, requireNonNull(refused.getMessage()), refused.why());
    }

    /** Clients branch on these, so a code is never renamed or given another meaning. */
    public enum Code {
        GAME_OVER,
        STALE_PLY,
        NOT_STARTED,
        PAUSED,
        NOT_YOUR_TURN,
        NO_DRAW_OFFER,
        DRAW_OFFER_TOO_SOON,
        NO_DRAW_CLAIM,
        NO_TAKEBACKS,
        NO_TAKEBACK_OFFER,
        TAKEBACK_OFFER_TOO_SOON,
        NOTHING_TO_TAKE_BACK,
        TOO_LATE_TO_ABORT,
        SEAT_LIMIT_REACHED,
        GAME_NOT_OVER,

        MALFORMED_MOVE,
        ILLEGAL_MOVE,
        AMBIGUOUS_MOVE,
        PROMOTION_REQUIRED,
        INVALID_FEN,
        INVALID_OPENING,
        /** A value that is out of range for this game, or at this time. */
        INVALID_REQUEST
    }
}
