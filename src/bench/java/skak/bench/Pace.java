package skak.bench;

import java.util.concurrent.locks.LockSupport;

/** Keeps a load to its timetable. */
final class Pace {
    private Pace() {}

    /** Returns once {@link System#nanoTime} has reached this. */
    static void sleepUntil(long due) throws InterruptedException {
        while (System.nanoTime() < due) {
            LockSupport.parkNanos(due - System.nanoTime());
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
    }
}
