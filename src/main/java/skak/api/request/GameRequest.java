package skak.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.game.DrawRules;
import skak.game.clock.TimeControl;
import skak.play.GameSettings;

@Schema(description = "A new game. Every field is optional.")
public record GameRequest(
        @Nullable PlayerRequest white,
        @Nullable PlayerRequest black,
        @Nullable TimeControlRequest timeControl,

        @Schema(
                description =
                        "The start position; its two counters may be left out. A castling right or en passant square that cannot be used is dropped.")
        @Nullable
        String fen,

        @Schema(description = "`standard`, the default.", examples = "standard") @Nullable
        String variant,

        @Schema(
                description = "`automatic`, the default: threefold repetition and fifty moves end the game at once.",
                examples = "automatic")
        @Nullable
        String drawRules) {

    @Schema(description = "One side's player.")
    public record PlayerRequest(
            @Schema(description = "For display and PGN. No control characters.", maxLength = 100, examples = "Þórður")
            @Nullable
            String name) {}

    private enum Variant {
        STANDARD
    }

    public GameSettings toSettings() {
        Check.word("variant", variant, Variant.STANDARD);
        return new GameSettings(
                new ByColor<>(player("white", white), player("black", black)),
                timeControl == null ? TimeControl.DEFAULT : timeControl.toTimeControl(),
                fen,
                Check.word("drawRules", drawRules, DrawRules.AUTOMATIC));
    }

    private static GameSettings.Player player(String side, @Nullable PlayerRequest player) {
        return new GameSettings.Player(player == null ? null : Check.name(side + ".name", player.name()));
    }
}
