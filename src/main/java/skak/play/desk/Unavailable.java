package skak.play.desk;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.store.DatabaseFailure;

/** The refusals that ask for a retry. */
public final class Unavailable {
    private static final Logger LOG = Logger.getLogger(Unavailable.class);
    private static final Duration LOG_EVERY = Duration.ofSeconds(10);
    private static final AtomicLong LOGGED_NANOS = new AtomicLong(System.nanoTime() - LOG_EVERY.toNanos());

    private Unavailable() {}

    public static RefusedException busy() {
        return new RefusedException(
                Refusal.Code.UNAVAILABLE, "The service is too busy just now. Send the same request again shortly.");
    }

    static RefusedException noDatabase() {
        return new RefusedException(
                Refusal.Code.UNAVAILABLE,
                "The database cannot be reached. The request may have been applied: retry it as it was.");
    }

    /** A lost database becomes a refusal. Any other failure stays what it is. */
    public static RuntimeException ifNoDatabase(RuntimeException failure) {
        if (DatabaseFailure.of(failure) != DatabaseFailure.UNREACHABLE) {
            return failure;
        }
        // A full disk or a missing grant looks the same to a caller, and may leave the heartbeat going.
        long now = System.nanoTime();
        if (now - LOGGED_NANOS.get() > LOG_EVERY.toNanos()) {
            LOGGED_NANOS.set(now);
            LOG.warnf("Requests are failing in the database: %s", DatabaseFailure.describe(failure));
        }
        return noDatabase();
    }
}
