package skak.watch;

import io.netty.util.concurrent.EventExecutor;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Wakes the watchers of one feed. Each event loop wakes its part of a large audience in steps, and reads its sockets
 * between the steps, so that other games' moves get through. A watcher that is woken late finds the newest state, so no
 * backlog builds up.
 */
final class Waker {
    private static final int MOST_AT_ONCE = 200;

    /** A game's stream is cheap to wake, because it only writes bytes that are already encoded. */
    private static final int CHEAP_PER_STEP = 12;

    /**
     * A long poll is costly, because its client sends a new request at once, and we cannot slow that request down after
     * it arrives.
     */
    private static final int COSTLY_PER_MILLISECOND = 3;

    /** The watchers of one event loop that are woken at one pace. */
    private record Lane(EventExecutor loop, boolean cheap) {}

    private final Collection<Watcher> watchers;
    private int busyLanes;
    private boolean changedSinceRoundBegan;

    Waker(Collection<Watcher> watchers) {
        this.watchers = watchers;
    }

    void wake() {
        if (watchers.size() <= MOST_AT_ONCE) {
            watchers.forEach(Watcher::wake);
            return;
        }
        // All players are woken at once. Otherwise a player could delay its opponent by opening many watchers.
        watchers.stream().filter(Watcher::goesFirst).forEach(Watcher::wake);
        synchronized (this) {
            changedSinceRoundBegan = true;
            beginRoundIfDue();
        }
    }

    private synchronized void beginRoundIfDue() {
        if (busyLanes == 0 && changedSinceRoundBegan) {
            changedSinceRoundBegan = false;
            Map<Lane, List<Watcher>> lanes = watchers.stream()
                    .collect(Collectors.groupingBy(watcher -> new Lane(watcher.thread(), watcher.isCheapToWake())));
            busyLanes = lanes.size();
            lanes.forEach((lane, own) -> step(lane, own.iterator()));
        }
    }

    /**
     * Schedules the next step instead of queueing it, because an event loop empties its task queue before it reads its
     * sockets again.
     */
    private void step(Lane lane, Iterator<Watcher> rest) {
        for (int woken = 0;
                woken < (lane.cheap() ? CHEAP_PER_STEP : COSTLY_PER_MILLISECOND) && rest.hasNext();
                woken++) {
            rest.next().wake();
        }
        if (rest.hasNext()) {
            var unused = lane.loop().schedule(() -> step(lane, rest), lane.cheap() ? 0 : 1, TimeUnit.MILLISECONDS);
        } else {
            endRound();
        }
    }

    private synchronized void endRound() {
        busyLanes--;
        beginRoundIfDue();
    }
}
