package skak.concurrent;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** Exponential backoff for work that has met a lock or lost a race. The work holds no thread while it waits. */
public final class Backoff {
    private static final int MOST_DOUBLINGS = 7;

    private Backoff() {}

    /**
     * Returns an executor that runs its task after a pause. The pause doubles with each failure, up to 128 ms, and has
     * jitter so that rivals drift apart.
     */
    public static Executor after(int failures) {
        long longestMicros = 1000L << Math.min(failures, MOST_DOUBLINGS);
        long micros = ThreadLocalRandom.current().nextLong(longestMicros / 2, longestMicros);
        return CompletableFuture.delayedExecutor(micros, TimeUnit.MICROSECONDS, Runnable::run);
    }
}
