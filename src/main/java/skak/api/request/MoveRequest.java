package skak.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.RefusedException;
import skak.game.command.PlayMove;

@Schema(description = "A move.", requiredProperties = "move")
public record MoveRequest(
        @Schema(
                description =
                        "SAN with English letters (`Nf3`, `e8=Q`) or UCI (`g1f3`, `e7e8q`). Common other spellings are read too.",
                examples = "e4")
        @Nullable
        String move,

        @Schema(
                description =
                        "The game's `ply` as you last saw it. With it a retry is safe: a move already played there answers 200.",
                minimum = "0")
        @Nullable
        Integer expectedPly,

        @Schema(description = "Offer a draw with this move.") @Nullable
        Boolean offerDraw,

        @Schema(
                description =
                        "Under `fide` rules, claim the repetition or the fifty moves that this move brings about. The move stands even if the claim fails.")
        @Nullable
        Boolean claimDraw) {

    public PlayMove toCommand(Color color) {
        if (move == null) {
            throw RefusedException.invalid("`move` is required. Send a body such as e4, or {\"move\": \"e4\"}.");
        }
        return new PlayMove(
                color, move, Check.ply(expectedPly), Boolean.TRUE.equals(offerDraw), Boolean.TRUE.equals(claimDraw));
    }
}
