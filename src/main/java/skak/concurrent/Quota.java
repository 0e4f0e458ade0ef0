package skak.concurrent;

import java.util.HashMap;
import java.util.Map;

/**
 * Shares a scarce resource, such as memory, among tenants. Each call passes the limit, so that some tenants can be
 * given a reserve above the limit of the others.
 */
public final class Quota {
    private final Map<Tenant, Long> heldBy = new HashMap<>();
    private long taken;

    /** Takes memory. For trusted tenants the limit is 50% higher. */
    public boolean takeMemory(Tenant tenant, long bytes, long limit) {
        return take(tenant, bytes, tenant.priority().isTrusted() ? limit + limit / 2 : limit);
    }

    /**
     * Takes the amount, unless the tenant would then hold more than is free now. For example, of 100 free units a
     * tenant can take 50 one at a time, and the next tenant 25. So no tenant can lock the others out.
     */
    public synchronized boolean take(Tenant tenant, long amount, long limit) {
        return take(tenant, amount, limit, limit - taken);
    }

    /**
     * Takes the amount, unless the tenant would then hold more than this share, or all tenants together more than the
     * limit.
     */
    public synchronized boolean take(Tenant tenant, long amount, long limit, long share) {
        if (amount > limit - taken || heldBy.getOrDefault(tenant, 0L) + amount > share) {
            return false;
        }
        giveBack(tenant, -amount);
        return true;
    }

    public void giveBack(Tenant tenant, long amount) {
        if (amount != 0) {
            synchronized (this) {
                taken -= amount;
                heldBy.merge(tenant, -amount, (held, change) -> held + change == 0 ? null : held + change);
            }
        }
    }

    public synchronized long taken() {
        return taken;
    }
}
