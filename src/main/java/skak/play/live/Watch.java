package skak.play.live;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import skak.game.Snapshot;

/**
 * One caller's interest in one game. It is opened before the caller's first look at the game and keeps what happens
 * meanwhile, so that no change falls between the two.
 */
public final class Watch implements AutoCloseable {
    private final Audience audience;
    private final Consumer<Watch> onClose;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private @Nullable Snapshot latest;
    private @Nullable Consumer<Snapshot> listener;

    Watch(Audience audience, Consumer<Watch> onClose) {
        this.audience = audience;
        this.onClose = onClose;
    }

    /** Gives the listener the newest state now, and each newer one later; some may be skipped. It must not block. */
    public void begin(Snapshot first, Consumer<Snapshot> changes) {
        audience.show(first);
        synchronized (this) {
            if (latest == null || !Audience.isNews(latest, first)) {
                latest = first;
            }
            listener = changes;
            changes.accept(latest);
        }
    }

    /** Runs once the watch is closed, by its caller or because the service is stopping. */
    public void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    synchronized void show(Snapshot snapshot) {
        if (Audience.isNews(snapshot, latest)) {
            latest = snapshot;
            if (listener != null) {
                listener.accept(snapshot);
            }
        }
    }

    synchronized Snapshot latest() {
        return requireNonNull(latest);
    }

    @Override
    public void close() {
        if (closed.complete(true)) {
            onClose.accept(this);
        }
    }
}
