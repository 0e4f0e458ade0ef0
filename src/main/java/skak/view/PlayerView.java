package skak.view;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.Seat;

@Schema(name = "Player", description = "One side's player.")
public record PlayerView(
        @Schema(examples = "Þórður") @Nullable String name) {
    static PlayerView of(Seat seat) {
        return new PlayerView(seat.name());
    }
}
