package skak.play.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import skak.auth.SignedIn;
import skak.concurrent.BackgroundLoops;
import skak.play.batch.Heartbeat;
import skak.store.lobby.PlayerRepository;

/**
 * Keeps the players that use this instance marked as online, and ends their streams and waits when their tokens end.
 * A mark runs out by itself, so an instance that dies leaves none behind.
 */
@Singleton
public class Presence {
    /** A player's further requests within this time write nothing. */
    static final Duration BETWEEN_MARKS = Duration.ofSeconds(10);

    static final Duration AFTER_A_REQUEST = Duration.ofSeconds(30).plus(BETWEEN_MARKS);

    /** Each connection is marked anew every {@link #ROUNDS_PER_MARK} rounds, well within this. */
    private static final Duration WHILE_CONNECTED = Duration.ofSeconds(14);

    private static final Duration ROUND = Duration.ofSeconds(1);
    private static final int ROUNDS_PER_MARK = 7;
    private static final int ROUNDS_PER_TOKEN_CHECK = 2;

    private final Cache<UUID, Boolean> marked = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(BETWEEN_MARKS)
            .build();
    private final Set<UUID> requested = ConcurrentHashMap.newKeySet();
    private final Map<Runnable, SignedIn> connections = new ConcurrentHashMap<>();
    private final PlayerRepository players;
    private final Heartbeat heartbeat;
    private List<UUID> wereLocked = List.of();
    private long round;

    Presence(PlayerRepository players, Heartbeat heartbeat) {
        this.players = players;
        this.heartbeat = heartbeat;
    }

    /** For a stream or a waiting request, which {@code end} ends. Gives what to call once it is over. */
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

    void start(@Observes StartupEvent event, BackgroundLoops loops) {
        loops.start("presence of requests", Duration.ofMillis(200), () -> {
            if (heartbeat.isBeating() && !requested.isEmpty()) {
                List<UUID> keys = List.copyOf(requested);
                Set<UUID> locked = Set.copyOf(players.keepOnline(keys, AFTER_A_REQUEST));
                keys.stream().filter(key -> !locked.contains(key)).forEach(requested::remove);
            }
        });
        loops.start("presence of connections", ROUND, () -> {
            if (heartbeat.isBeating() && !connections.isEmpty()) {
                round++;
                endThoseWithEndedTokens();
                Set<UUID> due = share(ROUNDS_PER_MARK);
                due.addAll(wereLocked);
                wereLocked = due.isEmpty() ? List.of() : players.keepOnline(due, WHILE_CONNECTED);
            }
        });
    }

    private void endThoseWithEndedTokens() {
        Set<UUID> due = share(ROUNDS_PER_TOKEN_CHECK);
        Map<UUID, Integer> ended = due.isEmpty() ? Map.of() : players.endedTokens(due);
        connections.forEach((end, player) -> {
            if (player.token() <= ended.getOrDefault(player.key(), 0)) {
                end.run();
            }
        });
    }

    /** The connected players whose turn it is, if each has one turn in so many rounds. */
    private Set<UUID> share(int rounds) {
        return connections.values().stream()
                .map(SignedIn::key)
                .filter(key -> Math.floorMod(key.hashCode() + round, rounds) == 0)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
