package skak.watch;

import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A timeout that is cheap to postpone. A stream sets a timeout after every event, and with thousands of streams a new
 * timer each time would fill the old generation with garbage. So the alarm keeps its running timer, and starts another
 * only if that one fires too early. Only one event loop may use an alarm.
 */
final class Alarm {
    private static final long NO_TIMER = -1;

    private final Vertx vertx;
    private final Runnable onTime;
    private long timer = NO_TIMER;
    private long firesAtNanos;
    private long dueAtNanos;

    Alarm(Vertx vertx, Runnable onTime) {
        this.vertx = vertx;
        this.onTime = onTime;
    }

    /** Replaces the time that was set before. */
    void set(Duration delay) {
        dueAtNanos = System.nanoTime() + delay.toNanos();
        if (timer == NO_TIMER || dueAtNanos - firesAtNanos < 0) {
            cancel();
            startTimer();
        }
    }

    void cancel() {
        if (timer != NO_TIMER) {
            vertx.cancelTimer(timer);
            timer = NO_TIMER;
        }
    }

    private void startTimer() {
        firesAtNanos = dueAtNanos;
        long delayMs = Math.max(0, TimeUnit.NANOSECONDS.toMillis(dueAtNanos - System.nanoTime())) + 1;
        timer = vertx.setTimer(delayMs, fired -> {
            timer = NO_TIMER;
            if (dueAtNanos - System.nanoTime() > 0) {
                startTimer();
            } else {
                onTime.run();
            }
        });
    }
}
