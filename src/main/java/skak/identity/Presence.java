package skak.identity;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import skak.database.Chores;

/**
 * Marks the players that use this instance as online, and ends their streams and long polls when their tokens are
 * revoked. A mark expires by itself, so an instance that dies leaves nobody online.
 */
@Singleton
public class Presence {
    /** A player's further requests within this time write nothing. */
    static final Duration BETWEEN_MARKS = Duration.ofSeconds(10);

    static final Duration AFTER_A_REQUEST = Duration.ofSeconds(30).plus(BETWEEN_MARKS);

    /**
     * How long the mark of a connected player lasts. It is renewed every {@link #ROUNDS_PER_MARK} rounds, well before
     * it expires.
     */
    private static final Duration WHILE_CONNECTED = Duration.ofSeconds(14);

    private static final Duration ROUND = Duration.ofMillis(200);
    private static final int ROUNDS_PER_MARK = 35;
    private static final int ROUNDS_PER_TOKEN_CHECK = 10;

    /** The CDI event for the players that this instance has just marked as online. Its observers may query the database. */
    public record Seen(Collection<UUID> keys) {}

    private final Cache<UUID, Boolean> marked = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(100_000)
            .expireAfterWrite(BETWEEN_MARKS)
            .build();
    private final Set<UUID> requested = ConcurrentHashMap.newKeySet();
    private final Map<Runnable, SignedIn> connections = new ConcurrentHashMap<>();
    private final PlayerRepository players;
    private final Event<Seen> seen;
    private List<UUID> wereLocked = List.of();
    private long round;

    Presence(PlayerRepository players, Event<Seen> seen) {
        this.players = players;
        this.seen = seen;
    }

    /** Registers a stream or a long poll, which {@code end} can end. Returns the action to run when it is over. */
    public Runnable connect(SignedIn player, Runnable end) {
        connections.put(end, player);
        return () -> connections.remove(end);
    }

    void requestBy(UUID key) {
        if (marked.getIfPresent(key) == null) {
            marked.put(key, true);
            requested.add(key);
        }
    }

    void start(@Observes StartupEvent event, Chores chores) {
        chores.repeat("presence", ROUND, () -> {
            round++;
            List<UUID> requesters = List.copyOf(requested);
            Set<UUID> locked = Set.copyOf(mark(requesters, AFTER_A_REQUEST));
            requesters.stream().filter(key -> !locked.contains(key)).forEach(requested::remove);

            endThoseWithEndedTokens();
            Set<UUID> connected = share(ROUNDS_PER_MARK);
            connected.addAll(wereLocked);
            wereLocked = mark(connected, WHILE_CONNECTED);
        });
    }

    /** Marks the players, and returns those whose rows were locked, which must be marked again. */
    private List<UUID> mark(Collection<UUID> keys, Duration time) {
        if (keys.isEmpty()) {
            return List.of();
        }
        List<UUID> locked = players.keepOnline(keys, time);
        seen.fire(new Seen(keys));
        return locked;
    }

    private void endThoseWithEndedTokens() {
        Set<UUID> due = share(ROUNDS_PER_TOKEN_CHECK);
        Map<UUID, Integer> ended = players.endedTokens(due);
        connections.forEach((end, player) -> {
            if (player.token() <= ended.getOrDefault(player.key(), 0)) {
                end.run();
            }
        });
    }

    /** Returns this round's share of the connected players, such that each player comes up once in this many rounds. */
    private Set<UUID> share(int rounds) {
        return connections.values().stream()
                .map(SignedIn::key)
                .filter(key -> Math.floorMod(key.hashCode() + round, rounds) == 0)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
