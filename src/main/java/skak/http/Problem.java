package skak.http;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.Illegality;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.game.Words;
import skak.identity.Caller;
import skak.view.GameView;

@Schema(description = "An error, as RFC 9457 describes. Branch on `code`.")
public record Problem(
        @Schema(description = "`urn:skak:problem:` and the code.", examples = "urn:skak:problem:illegal_move")
        String type,

        @Schema(examples = "Illegal move") String title,
        @Schema(examples = "422") int status,

        @Schema(description = "What went wrong and what to do, for a person to read.")
        String detail,

        @Schema(examples = "illegal_move", description = """
                Each response lists its codes; any URL can also give `not_found`, `method_not_allowed` or \
                `internal_error`. More may be added.""")
        String code,

        @Schema(
                description =
                        "For `illegal_move`: `no_such_piece`, `cannot_move_that_way`, `own_piece_on_target`, `castling_right_lost`, `path_blocked`, `castling_through_check` or `king_in_check`.",
                examples = "path_blocked")
        @JsonInclude(NON_NULL)
        @Nullable
        String why,

        @JsonInclude(NON_NULL) @Nullable GameView game) {
    static final String MEDIA_TYPE = "application/problem+json";

    /** Includes the current game, so that the client can recover without another request. */
    static Problem of(RefusedException refused, Caller caller) {
        Refusal refusal = refused.refusal();
        Snapshot met = refused.snapshot();
        GameView game = met == null ? null : GameView.shownTo(caller).apply(met);
        return of(refusal.code(), statusOf(refusal.code()), refusal.detail(), refusal.why(), game);
    }

    /** A refusal that is not about the request's own content is a conflict with the game's state. */
    private static int statusOf(Refusal.Code code) {
        return switch (code) {
            case INVALID_REQUEST -> 400;
            case MALFORMED_MOVE, ILLEGAL_MOVE, AMBIGUOUS_MOVE, PROMOTION_REQUIRED, INVALID_FEN, INVALID_OPENING -> 422;
            default -> 409;
        };
    }

    static Problem of(Enum<?> constant, int status, String detail, @Nullable Illegality why, @Nullable GameView game) {
        String code = Words.of(constant);
        String title =
                constant.name().charAt(0) + code.substring(1).replace('_', ' ').replace("fen", "FEN");
        return new Problem("urn:skak:problem:" + code, title, status, detail, code, Words.ofNullable(why), game);
    }
}
