package skak.watch;

import java.util.Optional;
import skak.concurrent.Quota;
import skak.concurrent.Tenant;
import skak.identity.Caller;

/**
 * Limits the number of watchers. Players are counted separately from the spectators at their address, and may exceed
 * the limit by a tenth.
 */
final class WatcherQuota {
    private final Quota places = new Quota();
    private final int limit;
    private final int fixedShare;

    /**
     * @param fixedShare the most places for one address. With 0, an address may hold no more places than are still free
     */
    WatcherQuota(int limit, int fixedShare) {
        this.limit = limit;
        this.fixedShare = fixedShare;
    }

    /**
     * Takes places, and returns the action that frees them, or empty if there is no room. Only the overall limit
     * applies to a partner.
     */
    Optional<Runnable> take(Caller caller, boolean player, int count) {
        boolean partner = caller.partner() != null;
        Tenant tenant = partner
                ? caller.tenant()
                : new Tenant(player ? Tenant.Priority.PLAYER : Tenant.Priority.PUBLIC, caller.address());
        int room = player ? limit + (limit + 9) / 10 : limit;
        int share = partner ? room : fixedShare;
        boolean taken = share > 0 ? places.take(tenant, count, room, share) : places.take(tenant, count, room);
        return taken ? Optional.of(() -> places.giveBack(tenant, count)) : Optional.empty();
    }

    long taken() {
        return places.taken();
    }
}
