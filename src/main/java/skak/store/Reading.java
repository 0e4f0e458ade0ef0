package skak.store;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.game.Game;

/** Some games' rows, the database's time and the state of the heartbeat, from one statement. */
public final class Reading {
    private final Instant now;
    private final @Nullable Instant lastBeat;
    private final int outages;
    private final Map<UUID, GameEntity> rows;

    Reading(Instant now, @Nullable Instant lastBeat, int outages, Map<UUID, GameEntity> rows) {
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
        this.lastBeat = lastBeat;
        this.outages = outages;
        this.rows = rows;
    }

    public Instant now() {
        return now;
    }

    public boolean hasBeatWithin(Duration age) {
        return lastBeat != null && !lastBeat.plus(age).isBefore(now);
    }

    /** How many outages had been recorded. */
    public int outages() {
        return outages;
    }

    /** Throws if the row is there but makes no sense. */
    public @Nullable Game game(UUID id) {
        GameEntity row = rows.get(id);
        return row == null ? null : row.toGame();
    }
}
