package skak.watch;

import java.time.Duration;

/**
 * Works out from the notifications that this instance receives whether it is the only instance. If it is, it need not
 * announce its changes. Every instance sends a payload about once per {@link #GREETING_INTERVAL}. Times are from
 * {@link System#nanoTime}.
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
        // While the instance did not even hear itself, it may have missed others.
        if (!self || now - heardSelf >= SILENCE) {
            heardOther = now;
        }
        heardSelf = self ? now : heardSelf;
    }

    /** Always false for an instance that cannot listen, such as one behind a pooler. */
    synchronized boolean isAlone(long now) {
        return now - heardSelf < SILENCE && now - heardOther > SILENCE;
    }
}
