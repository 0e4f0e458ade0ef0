package skak.concurrent;

import io.smallrye.mutiny.Uni;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import skak.error.DatabaseFailure;
import skak.error.RequestException;

/** A few threads with a bounded queue, for blocking work that must never hold up a move. */
public final class BoundedPool {
    private final ThreadPoolExecutor pool;

    public BoundedPool(String name, int threads, int queueLimit) {
        pool = new ThreadPoolExecutor(
                threads, threads, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(queueLimit), task -> {
                    Thread thread = new Thread(task, "skak-" + name);
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
    }

    public <T> Uni<T> run(Supplier<T> work) {
        return EventLoops.resumeAfter(() -> submit(work));
    }

    /** Fails as unavailable if the queue is full, or the work has waited in it too long. */
    public <T> CompletableFuture<T> submit(Supplier<T> work) {
        Arrival arrival = Arrival.now();
        Supplier<T> ifFresh = () -> {
            if (arrival.isStale()) {
                throw RequestException.busy();
            }
            try {
                return work.get();
            } catch (RuntimeException failure) {
                throw DatabaseFailure.forCaller(failure);
            }
        };
        try {
            return CompletableFuture.supplyAsync(ifFresh, pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(RequestException.busy());
        }
    }
}
