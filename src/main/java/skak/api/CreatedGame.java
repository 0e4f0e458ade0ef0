package skak.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import skak.play.GameCreator;
import skak.view.GameView;

@Schema(description = "A new game with its seats' tokens. No other answer shows them.")
public record CreatedGame(@JsonUnwrapped GameView game, Tokens tokens) {
    @Schema(description = "Each plays for its side, sent as `Authorization: Bearer TOKEN`.")
    public record Tokens(String white, String black) {}

    static CreatedGame of(GameCreator.Created created) {
        return new CreatedGame(
                GameView.of(created.snapshot()),
                new Tokens(created.tokens().white(), created.tokens().black()));
    }
}
