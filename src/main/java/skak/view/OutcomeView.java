package skak.view;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Actor;
import skak.game.Outcome;
import skak.game.Reason;
import skak.game.clock.Flag;

@Schema(name = "Outcome", description = "How a game ended. Once there is one it never changes.")
public record OutcomeView(
        @Schema(
                description = "`*` is an aborted game.",
                enumeration = {"1-0", "0-1", "1/2-1/2", "*"})
        String result,

        @Nullable Color winner,

        @Schema(
                description =
                        "`checkmate`, `resignation`, `timeout`, `forfeit`, `stalemate`, `insufficient_material`, `threefold_repetition`, `fifty_moves`, `fivefold_repetition`, `seventy_five_moves`, `dead_position`, `agreement`, `adjudication` or `aborted`. More may be added.",
                examples = "checkmate")
        Reason reason,

        @Schema(description = "Who ended it: `white`, `black` or `partner`; null if time did.", examples = "white")
        @Nullable
        Actor by,

        @Nullable FlagView flag,

        @Schema(description = "When the game ended. For a fallen flag, the deadline.")
        Instant at) {

    @Schema(name = "Flag", description = "Who ran out of time.")
    public record FlagView(
            Color color,

            @Schema(description = "`move`, `total` (also if both at once) or `first_move`.", examples = "move")
            Flag.Limit limit) {}

    static @Nullable OutcomeView of(@Nullable Outcome outcome) {
        if (outcome == null) {
            return null;
        }
        Flag flag = outcome.flag();
        return new OutcomeView(
                outcome.result().notation(),
                outcome.result().winner(),
                outcome.reason(),
                outcome.by(),
                flag == null ? null : new FlagView(flag.color(), flag.limit()),
                outcome.at());
    }
}
