package skak.routine;

import org.jboss.logging.Logger;

/**
 * Threads without which an instance must not go on. With its clerks dead it would look ready while players lost on
 * time, whereas an instance that is gone is replaced, or counts as an outage.
 */
public final class Vital {
    private static final Logger LOG = Logger.getLogger(Vital.class);

    private Vital() {}

    /** A thread that ends the process if it dies, as by running out of memory. */
    public static Thread thread(String name, Runnable work) {
        Thread thread = new Thread(work, "skak-" + name.replace(' ', '-'));
        thread.setUncaughtExceptionHandler((dead, failure) -> {
            try {
                LOG.fatalf(failure, "The %s has died, so this instance stops", name);
            } finally {
                Runtime.getRuntime().halt(1);
            }
        });
        return thread;
    }
}
