package skak.api.v1;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import skak.auth.Caller;
import skak.chess.Color;
import skak.play.Games;
import skak.view.Audience;
import skak.view.GameView;

@Schema(description = "The game, with the seat that is now yours.")
public record TakenSeat(
        @JsonUnwrapped GameView game,
        Color color,

        @Schema(description = "The seat's token from now on.")
        String token) {

    static TakenSeat of(Games.SeatTaking taken, Caller caller) {
        return new TakenSeat(
                GameView.of(
                        taken.snapshot(),
                        caller.partner() == null ? new Audience(false, taken.color()) : Audience.OWNER),
                taken.color(),
                taken.token());
    }
}
