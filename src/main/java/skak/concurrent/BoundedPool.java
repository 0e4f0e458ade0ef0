package skak.concurrent;

import io.smallrye.mutiny.Uni;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import skak.error.DatabaseFailure;
import skak.error.RequestException;

/**
 * A few threads with a bounded queue, for blocking work that must never hold up a move. Work fails as unavailable if the
 * queue is full, or it has waited there too long.
 */
public final class BoundedPool {
    private static final String COMMON_LANE = "";

    private final FairQueue<Runnable> waiting;

    /** Has one task for each piece of work that waits, which runs whichever piece's turn it then is. */
    private final ThreadPoolExecutor pool;

    public BoundedPool(String name, int threads, int queueLimit) {
        waiting = new FairQueue<>(queueLimit);
        pool = new ThreadPoolExecutor(threads, threads, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, "skak-" + name);
            thread.setDaemon(true);
            return thread;
        });
        pool.allowCoreThreadTimeOut(true);
    }

    public <T> Uni<T> run(Supplier<T> work) {
        return run(COMMON_LANE, work);
    }

    /** The lanes take turns, as {@link FairQueue} describes. */
    public <T> Uni<T> run(String lane, Supplier<T> work) {
        return EventLoops.resumeAfter(() -> submit(lane, work));
    }

    public <T> CompletableFuture<T> submit(Supplier<T> work) {
        return submit(COMMON_LANE, work);
    }

    private <T> CompletableFuture<T> submit(String lane, Supplier<T> work) {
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
            return CompletableFuture.supplyAsync(ifFresh, task -> enqueue(lane, task));
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(RequestException.busy());
        }
    }

    private synchronized void enqueue(String lane, Runnable task) {
        if (!waiting.offer(lane, task)) {
            throw new RejectedExecutionException();
        }
        pool.execute(() -> next().run());
    }

    private synchronized Runnable next() {
        return waiting.next();
    }
}
