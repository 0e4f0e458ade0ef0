package skak.watch;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.function.Predicate;

/**
 * A response that is delayed until a condition holds, for the routes that take {@code waitMs}.
 *
 * @param willDo the condition
 * @param promising whether a change of this item makes it worth reading again
 */
public record LongPoll<T>(Uni<T> read, Predicate<T> willDo, Predicate<Item> promising) {
    private static final int ENTRIES_AT_ONCE = 500;

    /** Reads until the condition holds or the time is up. It opens its watcher only if it has to wait. */
    public Uni<T> await(Uni<Watcher> open, int waitMs) {
        long giveUp = System.nanoTime() + Duration.ofMillis(waitMs).toNanos();
        return read.chain(first -> waitMs == 0 || willDo.test(first)
                ? Uni.createFrom().item(first)
                // Read again, because the watcher may miss a change that came before it was opened.
                : open.chain(watcher -> read.chain(second -> from(second, watcher, giveUp))));
    }

    private Uni<T> from(T last, Watcher watcher, long giveUp) {
        Duration left = Duration.ofNanos(giveUp - System.nanoTime());
        if (willDo.test(last) || left.isNegative() || watcher.isClosed()) {
            return Uni.createFrom().item(last);
        }
        return watcher.next(ENTRIES_AT_ONCE, left)
                .chain(entries -> entries.stream().map(Feed.Entry::item).anyMatch(promising)
                        ? read
                        : Uni.createFrom().item(last))
                .chain(now -> from(now, watcher, giveUp));
    }
}
