package skak.fault.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A game's outcome, with its time in epoch milliseconds. */
public record Ending(
        String result,
        String reason,
        @Nullable String by,
        @Nullable String flag,
        long at) {
    /** Reads the outcome of a game or an event in JSON; null if it has none. */
    public static @Nullable Ending in(JsonNode holder) {
        JsonNode outcome = holder.path("outcome");
        return !outcome.isObject()
                ? null
                : new Ending(
                        outcome.path("result").asText(),
                        outcome.path("reason").asText(),
                        outcome.path("by").textValue(),
                        outcome.path("flag").path("color").textValue(),
                        Instant.parse(outcome.path("at").asText()).toEpochMilli());
    }
}
