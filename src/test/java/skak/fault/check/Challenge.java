package skak.fault.check;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A challenge, as a client was shown it or as its row has it. Its players are named by their ids. */
public record Challenge(
        String id,
        String from,
        @Nullable String to,
        String status,
        @Nullable String gameId) {
    public static Challenge of(JsonNode challenge) {
        return new Challenge(
                challenge.path("id").asText(),
                challenge.path("from").path("id").asText(),
                challenge.path("to").path("id").textValue(),
                challenge.path("status").asText(),
                challenge.path("gameId").textValue());
    }

    boolean hasStatus(String wanted) {
        return status.equals(wanted);
    }
}
