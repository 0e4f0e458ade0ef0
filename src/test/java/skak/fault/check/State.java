package skak.fault.check;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A game at one version, as a client was shown it or as its row has it. */
public record State(
        String id,
        int version,
        int ply,
        String fen,
        @Nullable Ending ending,
        boolean paused,
        PerSide extra) {
    /** Of a game that no arbiter has touched. */
    State(String id, int version, int ply, String fen, @Nullable Ending ending) {
        this(id, version, ply, fen, ending, false, PerSide.ZERO);
    }

    public static State of(JsonNode game) {
        return new State(
                game.path("id").asText(),
                game.path("version").asInt(),
                game.path("ply").asInt(),
                game.path("fen").asText(),
                Ending.in(game),
                game.path("clock").path("paused").asBoolean(),
                PerSide.in(game.path("clock"), "ExtraMs"));
    }
}
