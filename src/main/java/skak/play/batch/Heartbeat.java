package skak.play.batch;

import static java.util.Objects.requireNonNull;

import io.agroal.api.AgroalDataSource;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jboss.logging.Logger;
import skak.auth.Partners;
import skak.config.SkakConfig;
import skak.error.DatabaseFailure;
import skak.error.RequestException;
import skak.game.clock.Moment;
import skak.game.clock.Outages;
import skak.store.game.BatchReading;
import skak.store.game.GameWriter;
import skak.store.service.ServiceRepository;

/**
 * Shows each second that this instance could take a move: on the thread that takes them, it runs their statement with no
 * rows and then commits to a shared row. A gap in the beats of all instances together is an outage. While its own beats
 * fail, an instance judges nothing.
 */
@Singleton
public class Heartbeat {
    private static final Logger LOG = Logger.getLogger(Heartbeat.class);
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final Duration RETRY = Duration.ofMillis(250);
    /** Well short of an outage: if this gap turns out to be one, only its first moments were judged as none. */
    private static final Duration FRESH = Duration.ofSeconds(2);
    /** A database that has not answered a beat for this long counts as gone, though no call has failed yet. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final ServiceRepository service;
    private final GameWriter writer;
    private final AgroalDataSource pool;
    private final Stopping stopping;
    private final boolean recordsOutages;
    private final boolean sendsWebhooks;
    private final FailingPlay failingPlay = new FailingPlay();
    private final AtomicReference<Outages> outages = new AtomicReference<>(Outages.NONE);
    private volatile long dueNanos = System.nanoTime();
    private volatile long answeredNanos;
    private volatile long refusedNanos = System.nanoTime() - PATIENCE.toNanos();
    private volatile boolean failed = true;
    private boolean warned;

    /** The database's time when {@link System#nanoTime} was zero, as of the last beat. */
    private volatile Instant nanoOrigin = Instant.EPOCH;

    Heartbeat(
            ServiceRepository service,
            GameWriter writer,
            AgroalDataSource pool,
            SkakConfig config,
            Partners partners,
            Stopping stopping) {
        this.service = service;
        this.writer = writer;
        this.pool = pool;
        this.stopping = stopping;
        this.recordsOutages = config.outageCredit();
        this.sendsWebhooks = !partners.webhooks().isEmpty();
    }

    /** Whether its beats get through. If not, more work for the database would only pile up there. */
    public boolean isBeating() {
        return !failed && (stopping.hasBegun() || System.nanoTime() - answeredNanos < PATIENCE.toNanos());
    }

    public void requireBeating() {
        if (!isBeating()) {
            throw RequestException.noDatabase();
        }
    }

    /** Whether it beats, and the database has not lately failed a batch either. */
    public boolean isReady() {
        return isBeating() && System.nanoTime() - refusedNanos >= PATIENCE.toNanos();
    }

    /** The database's time with no query. It lags by as long as the last beat took, so it is for showing and never judging. */
    public Instant estimateNow() {
        return nanoOrigin.plusNanos(System.nanoTime()).truncatedTo(ChronoUnit.MILLIS);
    }

    /** How many outages this instance knows of. */
    public int outageCount() {
        return requireNonNull(outages.get()).count();
    }

    /** No beat falls due once new requests are refused, so that the outage begins then. */
    Duration untilDue() {
        return stopping.hasBegun() && !failed ? INTERVAL : Duration.ofNanos(dueNanos - System.nanoTime());
    }

    void beatIfDue() {
        if (untilDue().isNegative()) {
            beat();
        }
    }

    /** The database failed a batch. Nothing more is judged until a beat has shown whether it still works. */
    void batchFailed() {
        refusedNanos = System.nanoTime();
        dueNanos = refusedNanos;
        failingPlay.failed(refusedNanos);
    }

    /** A player was turned away by a load that nobody anonymous can cause. */
    void playerTurnedAway() {
        failingPlay.failed(System.nanoTime());
    }

    /**
     * The moment at which the games of a reading are judged. Empty if the reading may lie in an outage that is not yet
     * recorded: this then beats, and the games must be read again.
     */
    Optional<Moment> momentOf(BatchReading reading) {
        Optional<Moment> moment = momentIfBeaten(reading);
        if (moment.isEmpty()) {
            beat();
        }
        return moment;
    }

    /** The same with no beat, for a thread whose beat would not show that moves can be taken. */
    Optional<Moment> momentIfBeaten(BatchReading reading) {
        // A beat that was slow to commit is old as soon as it is seen.
        boolean justBeaten = System.nanoTime() - answeredNanos < INTERVAL.toNanos();
        return reading.hasBeatWithin(justBeaten ? Outages.THRESHOLD : FRESH)
                ? Optional.of(new Moment(reading.now(), outagesUpTo(reading.outages())))
                : Optional.empty();
    }

    private synchronized void beat() {
        try {
            writer.probe(sendsWebhooks);
            if (failed) {
                // A commit that is not acknowledged can still be seen, and would count as a beat.
                service.commitNothing();
            }
            Instant owedSince = failingPlay.owedSince();
            ServiceRepository.Beat beat = service.beat(recordsOutages, owedSince);
            failingPlay.beaten(beat.at(), owedSince != null, System.nanoTime());
            outagesUpTo(beat.outages());
            answeredNanos = System.nanoTime();
            nanoOrigin = beat.at().minusNanos(answeredNanos);
            dueNanos = answeredNanos + INTERVAL.toNanos();
            failed = false;
            if (warned) {
                LOG.info("The database takes moves again");
                warned = false;
            }
        } catch (RuntimeException failure) {
            failed = true;
            dueNanos = System.nanoTime() + RETRY.toNanos();
            // After a restart or a failover, each old connection would fail one more request.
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
