package skak.store;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.game.Game;

/** Some games, the database's time and the state of the heartbeat, from one statement. */
public final class Reading {
    private final Instant now;
    private final @Nullable Instant lastBeat;
    private final int outages;
    private final Map<UUID, Game> games = new HashMap<>();
    private final Map<UUID, RuntimeException> unreadable = new HashMap<>();

    Reading(Instant now, @Nullable Instant lastBeat, int outages) {
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
        this.lastBeat = lastBeat;
        this.outages = outages;
    }

    void add(Game game) {
        games.put(game.id(), game);
    }

    void addUnreadable(UUID id, RuntimeException cause) {
        unreadable.put(id, cause);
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

    /** Throws if the row is there but makes no sense, so that such a game fails alone, and not its batch. */
    public @Nullable Game game(UUID id) {
        RuntimeException cause = unreadable.get(id);
        if (cause != null) {
            throw cause;
        }
        return games.get(id);
    }
}
