package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import io.agroal.api.AgroalDataSource;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jboss.logging.Logger;
import skak.concurrent.Shutdown;
import skak.config.OutagePolicy;
import skak.config.SkakConfig;
import skak.database.Database;
import skak.database.ServiceRepository;
import skak.engine.outbox.Outbox;
import skak.engine.store.BatchReading;
import skak.engine.store.GameWriter;
import skak.error.DatabaseFailure;
import skak.game.clock.Moment;
import skak.game.clock.Outages;

/**
 * Proves every second that this instance could accept a move. On the batch thread, it runs the statement for moves with
 * no rows, and then commits to a row that all instances share. A gap in the heartbeats of all instances together is an
 * outage. An instance judges nothing while its own heartbeats fail.
 */
@Singleton
public class Heartbeat {
    private static final Logger LOG = Logger.getLogger(Heartbeat.class);
    private static final Duration USUAL_INTERVAL = Duration.ofSeconds(1);
    private static final Duration RETRY = Duration.ofMillis(250);

    /** An outage takes at least this many missed heartbeats. */
    private static final int PER_THRESHOLD = 5;

    final OutagePolicy policy;

    private final ServiceRepository service;
    private final GameWriter writer;
    private final AgroalDataSource pool;
    private final Database database;
    private final Outbox outbox;
    private final Shutdown shutdown;
    private final Duration interval;
    private final MoveFailures failures;
    private final AtomicReference<Outages> outages = new AtomicReference<>(Outages.NONE);

    private volatile long dueNanos = System.nanoTime();
    private volatile long answeredNanos;
    private boolean warned;

    Heartbeat(
            ServiceRepository service,
            GameWriter writer,
            AgroalDataSource pool,
            Database database,
            Outbox outbox,
            Shutdown shutdown,
            SkakConfig config) {
        this.service = service;
        this.writer = writer;
        this.pool = pool;
        this.database = database;
        this.outbox = outbox;
        this.shutdown = shutdown;
        this.policy = OutagePolicy.of(config);
        Duration step = policy.threshold().dividedBy(PER_THRESHOLD);
        this.interval = Collections.min(List.of(USUAL_INTERVAL, step));
        this.failures = new MoveFailures(step.multipliedBy(2), policy.grace());
    }

    /** How many outages this instance knows of. */
    public int outageCount() {
        return requireNonNull(outages.get()).count();
    }

    /**
     * No heartbeat becomes due once shutdown has begun, so that the outage starts when new requests are first refused.
     */
    Duration untilDue() {
        boolean stopping = shutdown.hasBegun() && database.isAvailable();
        return stopping ? interval : Duration.ofNanos(dueNanos - System.nanoTime());
    }

    void beatIfDue() {
        if (untilDue().isNegative()) {
            beat();
        }
    }

    /**
     * Reports that a batch failed in the database. Nothing more is judged until a heartbeat shows that the database
     * works.
     */
    void batchFailed() {
        database.markUnreliable();
        dueNanos = System.nanoTime();
        failures.failed(dueNanos);
    }

    /** Reports that a partner's player was refused because of load. Anonymous callers cannot cause such a refusal. */
    void playerTurnedAway() {
        failures.failed(System.nanoTime());
    }

    /** Returns the time of a read, with the outages that had been recorded by then. */
    Moment momentOf(BatchReading reading) {
        return new Moment(reading.now(), outagesUpTo(reading.outages()));
    }

    /**
     * Whether the last heartbeat before this read is recent enough to judge by. If a gap turns out to be an outage,
     * moves were judged as if there were none for at most its first two intervals.
     */
    boolean isFresh(BatchReading reading) {
        // A heartbeat that was slow to commit already has an old timestamp when it becomes visible.
        boolean justMade = System.nanoTime() - answeredNanos < interval.toNanos();
        return reading.hasBeatWithin(justMade ? policy.threshold() : interval.plus(interval));
    }

    synchronized void beat() {
        try {
            writer.probe(outbox.isInUse());
            if (!database.isAvailable()) {
                // Test with an empty commit first. An unacknowledged commit is still visible, and would count as a
                // heartbeat.
                service.commitNothing();
            }
            Instant owedSince = failures.owedSince();
            ServiceRepository.Beat beat = service.beat(policy, owedSince);
            failures.beaten(beat.at(), owedSince != null, System.nanoTime());
            outagesUpTo(beat.outages());
            answeredNanos = System.nanoTime();
            dueNanos = answeredNanos + interval.toNanos();
            database.markAvailable(beat.at());
            if (warned) {
                LOG.info("The database takes moves again");
                warned = false;
            }
        } catch (RuntimeException failure) {
            database.markUnavailable();
            dueNanos = System.nanoTime() + RETRY.toNanos();
            // After a restart or a failover, each old connection would otherwise fail one more request.
            pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
            if (!warned) {
                LOG.warnf("The database takes no moves, and is tried again: %s", DatabaseFailure.describe(failure));
                warned = true;
            }
        }
    }

    private Outages outagesUpTo(int count) {
        Outages known = requireNonNull(outages.get());
        if (known.count() >= count) {
            return known;
        }
        return requireNonNull(
                outages.accumulateAndGet(service.outages(), (old, read) -> read.count() > old.count() ? read : old));
    }
}
