package skak.fault.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An event, as streamed or as stored.
 *
 * @param ply of a move, from 1; 0 for any other event
 * @param at in epoch milliseconds
 * @param left the totals; null in a game with none
 */
public record Event(
        int version,
        String type,
        @Nullable String by,
        int ply,
        @Nullable String uci,
        String fen,
        long at,
        @Nullable Ending ending,
        @Nullable PerSide left) {
    public static Event of(JsonNode event) {
        return new Event(
                event.path("version").asInt(),
                event.path("type").asText(),
                event.path("by").textValue(),
                event.path("move").path("ply").asInt(),
                event.path("move").path("uci").textValue(),
                event.path("fen").asText(),
                Instant.parse(event.path("at").asText()).toEpochMilli(),
                Ending.in(event),
                PerSide.in(event, "Ms"));
    }
}
