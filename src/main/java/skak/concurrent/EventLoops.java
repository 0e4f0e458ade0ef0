package skak.concurrent;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The way back from the service's own threads, so that none of them spends its time on building answers. */
public final class EventLoops {
    private EventLoops() {}

    /** Starts the work, and goes on with its result on the event loop that asked for it, if one did. */
    public static <T> Uni<T> resumeAfter(Supplier<CompletableFuture<T>> work) {
        return Uni.createFrom().deferred(() -> {
            io.vertx.core.Context asker = Vertx.currentContext();
            Uni<T> result = Uni.createFrom().completionStage(work.get());
            return asker == null ? result : result.emitOn(task -> asker.runOnContext(nothing -> task.run()));
        });
    }
}
