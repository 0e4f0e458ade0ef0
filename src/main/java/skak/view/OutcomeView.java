package skak.view;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.Outcome;
import skak.game.Words;
import skak.game.clock.Flag;

@Schema(name = "Outcome", description = "How a game ended. Once there is one it never changes.")
public record OutcomeView(
        @Schema(
                description = "`*` is an aborted game.",
                enumeration = {"1-0", "0-1", "1/2-1/2", "*"})
        String result,

        @Schema(enumeration = {"white", "black"}) @Nullable String winner,

        @Schema(
                description =
                        "`checkmate`, `resignation`, `timeout`, `stalemate`, `insufficient_material`, `threefold_repetition`, "
                                + "`fifty_moves`, `fivefold_repetition`, `seventy_five_moves`, `dead_position`, `agreement`, `adjudication` or `aborted`. More may be added.",
                examples = "checkmate")
        String reason,

        @Schema(
                description = "Whose request ended the game: `white`, `black` or `partner`; null when time did.",
                examples = "white")
        @Nullable
        String by,

        @Nullable FlagView flag,

        @Schema(description = "When the game ended. For a fallen flag, the deadline.", format = "date-time")
        String at) {

    @Schema(name = "Flag", description = "Who ran out of time.")
    public record FlagView(
            @Schema(enumeration = {"white", "black"}) String color,

            @Schema(
                    description = "`move`, `total` (also when both ran out together) or `first_move`.",
                    examples = "move")
            String limit) {}

    static @Nullable OutcomeView of(@Nullable Outcome outcome) {
        if (outcome == null) {
            return null;
        }
        Flag flag = outcome.flag();
        return new OutcomeView(
                outcome.result().notation(),
                Words.ofNullable(outcome.result().winner()),
                Words.of(outcome.reason()),
                Words.ofNullable(outcome.by()),
                flag == null ? null : new FlagView(Words.of(flag.color()), Words.of(flag.limit())),
                Times.write(outcome.at()));
    }
}
