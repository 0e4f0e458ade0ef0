package skak.concurrent;

import java.time.Duration;

/** When a request began to wait in a queue, by {@link System#nanoTime}. */
public record Arrival(long nanos) {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    public static Arrival now() {
        return new Arrival(System.nanoTime());
    }

    /**
     * Whether the request has waited so long that it should be refused, because a quick retry now serves its caller
     * better.
     */
    public boolean isStale() {
        return isOlderThan(LONGEST_WAIT);
    }

    public boolean isOlderThan(Duration age) {
        return System.nanoTime() - nanos > age.toNanos();
    }
}
