package skak.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import skak.game.Words;
import skak.play.Seats;
import skak.view.GameView;

@Schema(description = "The game, with the seat that is now yours.")
public record TakenSeat(
        @JsonUnwrapped GameView game,
        @Schema(enumeration = {"white", "black"}) String color,

        @Schema(description = "The seat's token from now on.")
        String token) {

    static TakenSeat of(Seats.Taken taken) {
        return new TakenSeat(GameView.of(taken.snapshot(), null), Words.of(taken.color()), taken.token());
    }
}
