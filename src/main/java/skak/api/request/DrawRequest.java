package skak.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Ties a draw request to the position that you saw.")
public record DrawRequest(
        @Schema(
                description =
                        "The game's `ply` as you last saw it. If the game has moved on, the request is refused as `stale_ply`, unless it is a harmless repeat.",
                minimum = "0")
        @Nullable
        Integer expectedPly) {

    public @Nullable Integer checkedPly() {
        return Check.ply(expectedPly);
    }
}
