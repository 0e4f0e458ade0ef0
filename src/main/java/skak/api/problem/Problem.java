package skak.api.problem;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.Refusal;
import skak.game.Snapshot;
import skak.game.Words;
import skak.view.GameView;

@Schema(description = "An error, as RFC 9457 describes. Branch on `code`.")
public record Problem(
        @Schema(description = "`urn:skak:problem:` and the code.", examples = "urn:skak:problem:illegal_move")
        String type,

        @Schema(examples = "Illegal move") String title,
        @Schema(examples = "422") int status,

        @Schema(description = "What went wrong and what to do, for a person to read.")
        String detail,

        @Schema(
                description =
                        "Each response lists its codes; any URL can also give `not_found`, `method_not_allowed` or `internal_error`. More may be added.",
                examples = "illegal_move")
        String code,

        @Schema(
                description =
                        "For `illegal_move`: `no_such_piece`, `cannot_move_that_way`, `own_piece_on_target`, `castling_right_lost`, "
                                + "`path_blocked`, `castling_through_check` or `king_in_check`.",
                examples = "path_blocked")
        @JsonInclude(NON_NULL)
        @Nullable
        String why,

        @JsonInclude(NON_NULL) @Nullable GameView game) {

    static final String MEDIA_TYPE = "application/problem+json";

    /** A conflict or a refused move carries the game, so that the client can recover with no further request. */
    static Problem of(Refusal refusal, @Nullable Snapshot snapshot, @Nullable String partner) {
        String code = Words.of(refusal.code());
        int status = status(refusal.code());
        return new Problem(
                "urn:skak:problem:" + code,
                Character.toUpperCase(code.charAt(0))
                        + code.substring(1).replace('_', ' ').replace("fen", "FEN"),
                status,
                refusal.detail(),
                code,
                Words.ofNullable(refusal.why()),
                snapshot != null && (status == 409 || status == 422) ? GameView.of(snapshot, partner) : null);
    }

    private static int status(Refusal.Code code) {
        return switch (code) {
            case INVALID_REQUEST -> 400;
            case UNAUTHORIZED -> 401;
            case FORBIDDEN -> 403;
            case GAME_NOT_FOUND, NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case GAME_OVER,
                    STALE_PLY,
                    NOT_YOUR_TURN,
                    NO_DRAW_OFFER,
                    DRAW_OFFER_TOO_SOON,
                    NO_DRAW_CLAIM,
                    TOO_LATE_TO_ABORT,
                    SEAT_LIMIT_REACHED -> 409;
            case TOO_LARGE -> 413;
            case MALFORMED_MOVE,
                    ILLEGAL_MOVE,
                    AMBIGUOUS_MOVE,
                    PROMOTION_REQUIRED,
                    INVALID_FEN,
                    IDEMPOTENCY_KEY_REUSED -> 422;
            case RATE_LIMITED -> 429;
            case INTERNAL_ERROR -> 500;
            case UNAVAILABLE -> 503;
        };
    }
}
