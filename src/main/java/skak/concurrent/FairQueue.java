package skak.concurrent;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A bounded queue in which {@link Tenant}s take turns. It is not thread-safe. */
public final class FairQueue<T> {
    private static final int FEW = 64;

    /** The tenants of one priority, in the order in which they will be served. Each has at least one item. */
    private static final class Level<T> {
        final Map<Tenant, Queue<T>> queues = new LinkedHashMap<>();
        int size;
    }

    /** The priorities, in the order in which they will be served. */
    private final Map<Tenant.Priority, Level<T>> levels = new LinkedHashMap<>();

    private final int limit;

    /**
     * Once {@code limit} items of one priority are waiting, only tenants with few items may add more, up to twice the
     * limit. For players the limit is doubled.
     */
    public FairQueue(int limit) {
        this.limit = limit;
    }

    /** Adds the item, or returns false if there is no room. */
    public boolean offer(Tenant tenant, T item) {
        Level<T> level = levels.computeIfAbsent(tenant.priority(), first -> new Level<>());
        Queue<T> own = level.queues.get(tenant);
        int room = tenant.priority().isPlayer() ? 2 * limit : limit;
        boolean hasFew = own == null || own.size() < Math.min(FEW, room);
        if (level.size >= (hasFew ? 2 * room : room)) {
            return false;
        }
        level.size++;
        return level.queues.computeIfAbsent(tenant, first -> new ArrayDeque<>()).add(item);
    }

    /** Takes the oldest item of the tenant whose turn it is, or returns null if the queue is empty. */
    public @Nullable T poll() {
        return poll(priority -> true, tenant -> true);
    }

    /**
     * Like {@link #poll()}, but only among the priorities and tenants that may be served now. The others keep their
     * turn.
     */
    public @Nullable T poll(Predicate<Tenant.Priority> priorities, Predicate<Tenant> tenants) {
        for (Level<T> level : levels.values()) {
            for (Tenant tenant : level.queues.keySet()) {
                if (!priorities.test(tenant.priority())) {
                    break;
                } else if (tenants.test(tenant)) {
                    return take(level, tenant);
                }
            }
        }
        return null;
    }

    private T take(Level<T> level, Tenant tenant) {
        Queue<T> own = requireNonNull(level.queues.remove(tenant));
        T item = own.remove();
        if (!own.isEmpty()) {
            level.queues.put(tenant, own);
        }
        level.size--;
        levels.remove(tenant.priority());
        levels.put(tenant.priority(), level);
        return item;
    }
}
