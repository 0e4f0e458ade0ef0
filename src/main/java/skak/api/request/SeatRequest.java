package skak.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.RefusedException;
import skak.play.Seats;

@Schema(description = "Who takes a seat. Both fields are optional.")
public record SeatRequest(
        @Schema(description = "For display and PGN. No control characters.", maxLength = 100, examples = "Guðrún")
        @Nullable
        String name,

        @Schema(
                description =
                        "The seat's new token, which must be random. Supply it, and a retry is safe; otherwise one is made for you.",
                pattern = TOKEN)
        @Nullable
        String token) {

    private static final String TOKEN = "^[A-Za-z0-9._~-]{32,128}$";

    public Seats.Wish toWish() {
        if (token != null && !token.matches(TOKEN)) {
            throw RefusedException.invalid("`token` must be 32 to 128 letters, digits or any of - . _ ~");
        }
        return new Seats.Wish(Check.name("name", name), token);
    }
}
