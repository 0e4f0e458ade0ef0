package skak.play.lobby;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import skak.concurrent.BackgroundLoops;
import skak.concurrent.BoundedPool;
import skak.concurrent.EventLoops;
import skak.play.batch.Heartbeat;
import skak.play.watch.Watcher;
import skak.store.lobby.FollowingRepository;

/**
 * Knows whether a player has a stream of a game open, on any instance. An instance holds its streams under a lease, so
 * those of one that is killed count as closed a few seconds later.
 */
@Singleton
public class Followings {
    private static final Duration ROUND = Duration.ofMillis(500);
    private static final Duration LEASE = Duration.ofSeconds(4);

    /** A round that takes longer shows a trouble that may have kept other instances from renewing their leases. */
    private static final Duration SLOW_ROUND = Duration.ofSeconds(2);

    private static final int ROUNDS_PER_CLEAN_UP = 120;

    /** A player's streams of one game. */
    public record Following(Instant lastOpened, boolean open) {}

    private record Closed(UUID gameId, UUID id) {}

    private record Observer(UUID player, Consumer<Map<UUID, Following>> tell) {}

    private final UUID instance = UUID.randomUUID();
    private final BoundedPool workers = new BoundedPool("following", 1, 8192);
    private final AtomicInteger held = new AtomicInteger();
    private final Queue<Closed> closed = new ConcurrentLinkedQueue<>();
    private final Set<Observer> observers = ConcurrentHashMap.newKeySet();
    private final FollowingRepository streams;
    private final Heartbeat heartbeat;
    private volatile long troubleNanos = System.nanoTime();
    private volatile long lastRoundNanos = System.nanoTime();
    private long round;

    Followings(FollowingRepository streams, Heartbeat heartbeat) {
        this.streams = streams;
        this.heartbeat = heartbeat;
    }

    /** Records a stream until its watcher closes. */
    public Uni<UUID> follow(UUID gameId, UUID player, Watcher<?> watcher) {
        UUID id = UUID.randomUUID();
        boolean first = held.getAndIncrement() == 0;
        CompletableFuture<UUID> recorded = workers.submit(() -> {
            if (first) {
                streams.renewLease(instance, LEASE);
            }
            streams.open(gameId, id, player, instance);
            return id;
        });
        // After a failure too, as the row may be there all the same.
        watcher.whenClosed(() -> {
            var unused = recorded.whenComplete((stored, failure) -> closed.add(new Closed(gameId, id)));
        });
        return EventLoops.resumeAfter(recorded::copy);
    }

    /** By game, for those that the player has ever followed. */
    public Uni<Map<UUID, Following>> of(UUID player) {
        return workers.run(() -> read(Set.of(player)).getOrDefault(player, Map.of()));
    }

    /** Passes what {@link #of} gives to {@code tell} at each round, on a background thread, until the watcher closes. */
    public void observe(UUID player, Watcher<?> watcher, Consumer<Map<UUID, Following>> tell) {
        Observer observer = new Observer(player, tell);
        observers.add(observer);
        watcher.whenClosed(() -> observers.remove(observer));
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops) {
        loops.start("record of followed games", ROUND, () -> {
            if (heartbeat.isBeating()) {
                keepUp();
            }
        });
    }

    private void keepUp() {
        if (held.get() > 0) {
            streams.renewLease(instance, LEASE);
        }
        List<Closed> gone = List.copyOf(closed);
        if (!gone.isEmpty()) {
            streams.close(
                    gone.stream().map(Closed::gameId).toList(),
                    gone.stream().map(Closed::id).toList());
            gone.forEach(first -> closed.remove());
            held.addAndGet(-gone.size());
        }
        if (isRoundLate()) {
            troubleNanos = System.nanoTime();
        }
        lastRoundNanos = System.nanoTime();
        List<Observer> present = List.copyOf(observers);
        if (!present.isEmpty()) {
            Map<UUID, Map<UUID, Following>> byPlayer =
                    read(present.stream().map(Observer::player).collect(Collectors.toSet()));
            present.forEach(observer -> observer.tell().accept(byPlayer.getOrDefault(observer.player(), Map.of())));
        }
        if (++round % ROUNDS_PER_CLEAN_UP == 0) {
            streams.removeOld();
        }
    }

    private boolean isRoundLate() {
        return System.nanoTime() - lastRoundNanos > SLOW_ROUND.toNanos();
    }

    /** After a start or a trouble, other instances get the time of a lease to show that they are still there. */
    private Map<UUID, Map<UUID, Following>> read(Set<UUID> players) {
        boolean leasesTell = !isRoundLate() && System.nanoTime() - troubleNanos > LEASE.toNanos();
        return streams.of(players, instance).stream()
                .collect(Collectors.groupingBy(
                        FollowingRepository.Streams::player,
                        Collectors.toMap(
                                FollowingRepository.Streams::gameId,
                                found -> new Following(
                                        found.lastOpened(), leasesTell ? found.held() : found.unclosed()))));
    }
}
