package skak.view;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.Seat;

@Schema(name = "Player", description = "One side's player.")
public record PlayerView(
        @Schema(examples = "Þórður") @Nullable String name,

        @Schema(description = "The owning partner's id for the player; null for anybody else.") @Nullable
        String ref,

        @Schema(description = "The id of the player whose own token plays for the side.") @Nullable
        String player) {
    static PlayerView of(Seat seat, boolean forOwner) {
        return new PlayerView(seat.name(), forOwner ? seat.ref() : null, seat.playerId());
    }
}
