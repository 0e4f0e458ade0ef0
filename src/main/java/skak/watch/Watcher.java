package skak.watch;

import static java.util.Objects.requireNonNull;

import io.netty.util.concurrent.EventExecutor;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.Vertx;
import io.vertx.core.impl.ContextInternal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One request's subscription to a topic. Open it before the request first reads the topic, so that no change is missed
 * in between. It holds only a cursor into the feed, however slow its client is. Only the request's event loop may
 * change its state.
 */
public final class Watcher {

    private final Feed feed;
    private final boolean goesFirst;
    private Consumer<Watcher> onClose;
    private final io.vertx.core.Context loop = requireNonNull(Vertx.currentContext());
    private final AtomicBoolean waking = new AtomicBoolean();
    private @Nullable Runnable onChange;
    private @Nullable Runnable giveUp;
    private final Alarm alarm = new Alarm(loop.owner(), () -> resume(giveUp));
    private final long openedAt = Feed.mark();
    private long cursor;
    private long skipsClosedUpTo;
    private boolean closed;
    private boolean abandoned;
    private volatile boolean sleeps;

    Watcher(Feed feed, boolean goesFirst, Consumer<Watcher> onClose) {
        this.feed = feed;
        this.goesFirst = goesFirst;
        this.onClose = onClose;
    }

    public Feed feed() {
        return feed;
    }

    /**
     * Returns what {@code find} finds in the feed, now or after a change. Intermediate states may be skipped. The
     * result is empty if the limit passes first, or the watcher is closed.
     */
    public <T> Uni<Optional<T>> await(Function<Feed, Optional<T>> find, Duration limit) {
        Optional<T> found = find.apply(feed);
        if (found.isPresent() || closed) {
            return Uni.createFrom().item(found);
        }
        return Uni.createFrom().emitter(answer -> {
            alarm.set(limit);
            awaitFinding(find, answer);
        });
    }

    /** Runs {@code then} at the feed's next change, when the limit has passed, or when the watcher is closed. */
    void sleep(Runnable then, Duration limit) {
        if (closed) {
            then.run();
        } else {
            alarm.set(limit);
            onChange = giveUp = then;
            sleeps = true;
        }
    }

    /** Makes {@link #next} omit the items that have closed by now. */
    public Watcher skippingClosed() {
        skipsClosedUpTo = Feed.mark();
        return this;
    }

    /**
     * Returns up to {@code most} new entries as soon as there are any. The list is empty if the limit passes first, or
     * the watcher is closed. The watcher closes if it has fallen so far behind that the feed has dropped an item's
     * final state.
     */
    public Uni<List<Feed.Entry>> next(int most, Duration limit) {
        if (feed.hasLostAfter(Math.max(cursor, openedAt))) {
            close();
            return pause(limit).replaceWith(List.of());
        }
        return await(changed -> advance(most), limit).map(found -> closed ? List.of() : found.orElse(List.of()));
    }

    /** Waits for this time, or until the watcher is closed. */
    public Uni<?> pause(Duration time) {
        return await(unchanged -> Optional.empty(), time);
    }

    /** Runs the action when the watcher is closed, or at once if it already is. */
    public void whenClosed(Runnable action) {
        if (closed) {
            action.run();
        } else {
            onClose = onClose.andThen(watcher -> action.run());
        }
    }

    /**
     * Whether the request must end, because its client has gone, its item has been deleted or the service is stopping.
     */
    public boolean isClosed() {
        return closed;
    }

    /** Whether the client has gone, so that a response would reach nobody. */
    public boolean isAbandoned() {
        return abandoned;
    }

    public void abandon() {
        abandoned = true;
        close();
    }

    /** May be called from any thread. */
    public void close() {
        loop.runOnContext(nothing -> {
            if (!closed) {
                closed = true;
                alarm.cancel();
                onClose.accept(this);
                resume(giveUp);
            }
        });
    }

    /** Whether it is woken ahead of a crowd of spectators. */
    boolean goesFirst() {
        return goesFirst;
    }

    /** True for a watcher that waits by {@link #sleep}. */
    boolean isCheapToWake() {
        return sleeps;
    }

    /** The event loop that serves it. */
    EventExecutor thread() {
        return ((ContextInternal) loop).nettyEventLoop();
    }

    void wake() {
        if (waking.compareAndSet(false, true)) {
            loop.runOnContext(nothing -> {
                waking.set(false);
                resume(onChange);
            });
        }
    }

    private Optional<List<Feed.Entry>> advance(int most) {
        List<Feed.Entry> found = feed.after(
                cursor,
                most,
                entry -> entry.number() > skipsClosedUpTo || entry.item().isOpen());
        cursor = found.isEmpty() ? cursor : found.get(found.size() - 1).number();
        return Optional.of(found).filter(entries -> !entries.isEmpty());
    }

    private <T> void awaitFinding(Function<Feed, Optional<T>> find, UniEmitter<? super Optional<T>> answer) {
        giveUp = () -> answer.complete(Optional.empty());
        onChange = () -> {
            try {
                find.apply(feed)
                        .ifPresentOrElse(news -> answer.complete(Optional.of(news)), () -> awaitFinding(find, answer));
            } catch (RuntimeException failure) {
                answer.fail(failure);
            }
        };
    }

    /**
     * Ends the current wait, if there is one, by running one of its two actions. The action may start the next wait.
     */
    private void resume(@Nullable Runnable action) {
        onChange = giveUp = null;
        if (action != null) {
            action.run();
        }
    }
}
