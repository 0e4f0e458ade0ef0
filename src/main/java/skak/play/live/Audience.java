package skak.play.live;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.game.Snapshot;

/** All who watch one game on this instance. One reading of the game serves them all. */
final class Audience {
    final Set<Watch> watches = ConcurrentHashMap.newKeySet();

    private final AtomicInteger hints = new AtomicInteger();
    private volatile @Nullable Snapshot shown;

    static boolean isNews(Snapshot snapshot, @Nullable Snapshot known) {
        if (known == null || snapshot.game().version() > known.game().version()) {
            return true;
        }
        // An outage moves the deadline with no new version.
        return snapshot.game().version() == known.game().version()
                && snapshot.moment().outages().count()
                        > known.moment().outages().count();
    }

    void show(Snapshot snapshot) {
        synchronized (this) {
            if (!isNews(snapshot, shown)) {
                return;
            }
            shown = snapshot;
        }
        watches.forEach(watch -> watch.show(snapshot));
    }

    boolean isBehind(int version, int outages) {
        Snapshot known = shown;
        return known == null
                || known.game().version() < version
                || known.moment().outages().count() < outages;
    }

    /** Reads the game again. Hints that come during a reading cause one more; a failed one is left to the poll. */
    void refresh(Supplier<CompletableFuture<Snapshot>> look) {
        if (hints.getAndIncrement() == 0) {
            var unused = look.get().whenComplete((snapshot, failure) -> {
                if (snapshot != null) {
                    show(snapshot);
                }
                if (hints.getAndSet(0) > 1) {
                    refresh(look);
                }
            });
        }
    }
}
