package skak.watch;

import java.time.Duration;

/**
 * Tells from the notifications that an instance hears whether it is the only one, in which case it need not announce its
 * changes. Every instance sends something at least once per {@link #GREETING_INTERVAL}. Times are {@link System#nanoTime}.
 */
final class Peers {
    static final Duration GREETING_INTERVAL = Duration.ofSeconds(1);
    private static final long SILENCE = GREETING_INTERVAL.multipliedBy(3).toNanos();

    private long heardSelf;
    private long heardOther;

    Peers(long now) {
        heardSelf = now - SILENCE;
    }

    synchronized void heard(boolean self, long now) {
        // While it did not even hear itself, it may have missed others.
        if (!self || now - heardSelf >= SILENCE) {
            heardOther = now;
        }
        heardSelf = self ? now : heardSelf;
    }

    /** False for an instance that cannot listen, as behind a pooler. */
    synchronized boolean isAlone(long now) {
        return now - heardSelf < SILENCE && now - heardOther > SILENCE;
    }
}
