package skak.play.watch;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import skak.auth.Caller;

/**
 * Shares out the room for watchers. An address may take a place only while it holds no more than are still free, so it
 * cannot shut others out. Players count apart from the spectators at their address, and have a tenth more room.
 */
final class WatcherPlaces {
    private final Map<String, Integer> heldBy = new HashMap<>();
    private final int limit;
    private final int fixedShare;
    private int taken;

    /** @param fixedShare the most for one address, or 0 for the share that follows what is free */
    WatcherPlaces(int limit, int fixedShare) {
        this.limit = limit;
        this.fixedShare = fixedShare;
    }

    /** Gives the way to free them again; empty if there is no room. A partner is held only to the whole limit. */
    synchronized Optional<Runnable> take(Caller caller, boolean player, int places) {
        boolean trusted = caller.partner() != null;
        String holder = trusted ? "partners" : caller.address() + (player ? " players" : "");
        int free = (player ? limit + (limit + 9) / 10 : limit) - taken;
        int held = heldBy.getOrDefault(holder, 0);
        boolean withinShare = fixedShare > 0 ? held + places <= fixedShare : held + places <= free;
        if (places > free || !(withinShare || trusted)) {
            return Optional.empty();
        }
        add(holder, places);
        return Optional.of(() -> add(holder, -places));
    }

    synchronized int taken() {
        return taken;
    }

    private synchronized void add(String holder, int places) {
        taken += places;
        heldBy.merge(holder, places, (held, added) -> held + added == 0 ? null : held + added);
    }
}
