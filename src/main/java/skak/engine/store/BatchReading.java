package skak.engine.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.game.Game;

/**
 * Some games, the database's time and the state of the heartbeat, all from one statement.
 *
 * @param outages how many outages had been recorded
 */
public record BatchReading(Instant now, @Nullable Instant lastBeat, int outages, Map<UUID, Supplier<Game>> games) {
    public boolean hasBeatWithin(Duration age) {
        return lastBeat != null && !lastBeat.plus(age).isBefore(now);
    }

    /**
     * Returns the game, or null if it does not exist. It throws if the row is corrupt, so that such a game fails alone
     * and not with its whole batch.
     */
    public @Nullable Game game(UUID id) {
        Supplier<Game> row = games.get(id);
        return row == null ? null : row.get();
    }
}
