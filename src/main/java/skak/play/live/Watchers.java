package skak.play.live;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import skak.access.Settings;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.play.desk.Desk;

/** The games that are being watched on this instance. */
@Singleton
public class Watchers {
    private final Map<UUID, Audience> audiences = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();
    private final AtomicInteger placesTaken = new AtomicInteger();
    private final Desk desk;
    private final int limit;
    private volatile boolean stopping;

    Watchers(Desk desk, Settings settings) {
        this.desk = desk;
        this.limit = settings.count("SKAK_MAX_WATCHERS", 20_000);
    }

    /** Refuses if there is no room. An ordinary watcher takes one place. */
    public Watch open(UUID id, int places) {
        Watch watch = tryOpen(id, places);
        if (watch == null) {
            throw new RefusedException(
                    Refusal.Code.UNAVAILABLE,
                    "This instance has all the waiting requests and streams that it can hold. Try again shortly.");
        }
        return watch;
    }

    /** Null if there is no room. */
    public @Nullable Watch tryOpen(UUID id, int places) {
        if (placesTaken.addAndGet(places) > limit) {
            placesTaken.addAndGet(-places);
            return null;
        }
        count.incrementAndGet();
        Watch[] opened = new Watch[1];
        audiences.compute(id, (key, present) -> {
            Audience audience = present == null ? new Audience() : present;
            opened[0] = new Watch(audience, watch -> remove(id, watch, places));
            audience.watches.add(opened[0]);
            return audience;
        });
        if (stopping) {
            opened[0].close();
        }
        return opened[0];
    }

    public int count() {
        return count.get();
    }

    /** Answers every waiter and ends every stream, also those that are opened from now on. */
    public void dismissAll() {
        stopping = true;
        audiences.values().forEach(audience -> audience.watches.forEach(Watch::close));
    }

    boolean isStopping() {
        return stopping;
    }

    void show(Snapshot snapshot) {
        Audience audience = audiences.get(snapshot.game().id());
        if (audience != null) {
            audience.show(snapshot);
        }
    }

    /** Has the game read again, if anybody here is watching it and has not seen this version and these outages. */
    void catchUp(UUID id, int version, int outages) {
        Audience audience = audiences.get(id);
        if (audience != null && audience.isBehind(version, outages)) {
            audience.refresh(() -> desk.look(id));
        }
    }

    List<UUID> games() {
        return List.copyOf(audiences.keySet());
    }

    private void remove(UUID id, Watch watch, int places) {
        audiences.computeIfPresent(id, (key, audience) -> {
            audience.watches.remove(watch);
            return audience.watches.isEmpty() ? null : audience;
        });
        placesTaken.addAndGet(-places);
        count.decrementAndGet();
    }
}
