package skak.concurrent;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Moves results from the service's own threads back to the event loops, so that those threads spend no time on building
 * responses.
 */
public final class EventLoops {
    private EventLoops() {}

    /** Starts the work. If the subscriber is on an event loop, the result is emitted on that same loop. */
    public static <T> Uni<T> resumeAfter(Supplier<CompletableFuture<T>> work) {
        return Uni.createFrom().deferred(() -> {
            io.vertx.core.Context asker = Vertx.currentContext();
            Uni<T> result = Uni.createFrom().completionStage(work.get());
            return asker == null ? result : result.emitOn(task -> asker.runOnContext(nothing -> task.run()));
        });
    }
}
