package skak.api.request;

import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.RefusedException;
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

        @Schema(
                description =
                        "`standard` (the default) or `chess960`, which draws a start position unless `fen` gives one.",
                examples = "standard")
        @Nullable
        String variant,

        @Schema(
                description =
                        "`automatic` (the default): threefold repetition and fifty moves end the game at once. `fide`: they give a claim, and fivefold repetition, 75 moves and a dead position end it.",
                examples = "automatic")
        @Nullable
        String drawRules,

        @Schema(
                description =
                        "A partner's own strings, shown only to it: up to 20, with keys of 40 characters and values of 500.")
        @Nullable
        Map<String, @Nullable String> metadata) {

    @Schema(description = "One side's player.")
    public record PlayerRequest(
            @Schema(description = "For display and PGN. No control characters.", maxLength = 100, examples = "Þórður")
            @Nullable
            String name,

            @Schema(
                    description = "A partner's own id for the player, shown only to it. Games can be listed by it.",
                    maxLength = 100)
            @Nullable
            String ref) {}

    public GameSettings toSettings(boolean byPartner) {
        if (metadata != null && !byPartner) {
            throw partnersOnly("metadata");
        }

        return new GameSettings(
                new ByColor<>(player("white", white, byPartner), player("black", black, byPartner)),
                timeControl == null ? TimeControl.DEFAULT : timeControl.toTimeControl(),
                Check.word("variant", variant, Variant.STANDARD),
                fen,
                Check.word("drawRules", drawRules, DrawRules.AUTOMATIC),
                metadata == null ? null : Check.metadata(metadata));
    }

    private static GameSettings.Player player(String side, @Nullable PlayerRequest player, boolean byPartner) {
        if (player == null) {
            return new GameSettings.Player(null, null);
        }
        if (player.ref() != null && !byPartner) {
            throw partnersOnly(side + ".ref");
        }
        return new GameSettings.Player(
                Check.name(side + ".name", player.name()), Check.name(side + ".ref", player.ref()));
    }

    private static RefusedException partnersOnly(String field) {
        return RefusedException.invalid(
                "Only a partner may send `" + field + "`. Leave it out, or send your partner key.");
    }
}
