package skak.play.desk;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** A few threads with a bounded queue, for blocking work that must never hold up a move. */
public final class Workers implements AutoCloseable {
    private final ThreadPoolExecutor pool;

    public Workers(String name, int threads, int queueLimit) {
        AtomicInteger count = new AtomicInteger();
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(queueLimit),
                task -> new Thread(task, "skak-" + name + "-" + count.incrementAndGet()));
    }

    /** Fails with a refusal if the queue is full, or the work has waited in it too long. */
    public <T> CompletableFuture<T> run(Supplier<T> work) {
        long queuedNanos = System.nanoTime();
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        if (System.nanoTime() - queuedNanos > Desk.LONGEST_WAIT.toNanos()) {
                            throw Unavailable.busy();
                        }
                        try {
                            return work.get();
                        } catch (RuntimeException failure) {
                            throw Unavailable.ifNoDatabase(failure);
                        }
                    },
                    pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(Unavailable.busy());
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
