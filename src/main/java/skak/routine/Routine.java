package skak.routine;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.store.DatabaseFailure;

/** A chore that repeats on a thread of its own. A run of failures is logged once, and so is the recovery. */
public final class Routine implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Routine.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(500);

    /** One round of the chore. */
    @FunctionalInterface
    public interface Round {
        void run() throws Exception;
    }

    private final String name;
    private final Duration pause;
    private final Round round;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread thread;

    public Routine(String name, Duration pause, Round round) {
        this.name = name;
        this.pause = pause;
        this.round = round;
        this.thread = Vital.thread(name, this::repeat);
    }

    public void start() {
        thread.start();
    }

    public boolean isStopping() {
        return stopped.getCount() == 0;
    }

    /** Makes the present round the last. */
    public void retire() {
        stopped.countDown();
    }

    /** Lets the present round finish. */
    @Override
    public void close() {
        retire();
        try {
            thread.join();
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat() {
        boolean failing = false;
        try {
            do {
                failing = !runOnce(failing);
            } while (!stopped.await((failing ? PAUSE_AFTER_FAILURE : pause).toNanos(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean runOnce(boolean failing) {
        try {
            round.run();
            if (failing) {
                LOG.infof("The %s works again", name);
            }
            return true;
        } catch (Exception failure) {
            if (!failing && DatabaseFailure.of(failure) == DatabaseFailure.UNREACHABLE) {
                LOG.warnf(
                        "The %s cannot reach the database, and keeps trying: %s",
                        name, DatabaseFailure.describe(failure));
            } else if (!failing) {
                LOG.errorf(failure, "The %s failed, and keeps trying", name);
            }
            return false;
        }
    }
}
