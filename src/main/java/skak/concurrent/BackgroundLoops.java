package skak.concurrent;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.error.DatabaseFailure;

/**
 * Runs repeating background work, each loop on its own thread, and stops the loops before the database is closed. A
 * series of failures is logged once, and so is the recovery.
 */
@Singleton
public class BackgroundLoops {
    private static final Logger LOG = Logger.getLogger(BackgroundLoops.class);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(500);

    /** One iteration of a loop. */
    @FunctionalInterface
    public interface Round {
        void run() throws Exception;
    }

    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final CountDownLatch stopped = new CountDownLatch(1);

    /**
     * Runs the round repeatedly, with this pause after each. If the thread dies, for example from lack of memory, the
     * process exits. A dead instance is replaced or counts as an outage, whereas a half-working one would still look
     * ready.
     */
    public void start(String name, Duration pause, Round round) {
        Thread thread = new Thread(() -> repeat(name, pause, round), "skak-" + name.replace(' ', '-'));
        thread.setUncaughtExceptionHandler((dead, failure) -> {
            try {
                LOG.fatalf(failure, "The %s has died, so this instance stops", name);
            } finally {
                Runtime.getRuntime().halt(1);
            }
        });
        threads.add(thread);
        thread.start();
    }

    /** Sleeps for this time, or until the loops must stop. */
    public void rest(Duration time) {
        stopsWithin(time);
    }

    /** Waits up to this time, and returns whether the loops must stop. */
    public boolean stopsWithin(Duration time) {
        try {
            return stopped.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException ended) {
            return true;
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopped.countDown();
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private void repeat(String name, Duration pause, Round round) {
        boolean failing = false;
        do {
            try {
                round.run();
                if (failing) {
                    LOG.infof("The %s works again", name);
                }
                failing = false;
            } catch (Exception failure) {
                if (!failing && DatabaseFailure.of(failure).isPassing()) {
                    LOG.warnf(
                            "The %s cannot use the database, and keeps trying: %s",
                            name, DatabaseFailure.describe(failure));
                } else if (!failing) {
                    LOG.errorf(failure, "The %s failed, and keeps trying", name);
                }
                failing = true;
            }
        } while (!stopsWithin(failing ? PAUSE_AFTER_FAILURE : pause));
    }
}
