package skak.play.desk;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import skak.access.Settings;
import skak.game.clock.Moment;
import skak.game.clock.Outages;
import skak.routine.Routine;
import skak.store.Pool;
import skak.store.Reading;
import skak.store.ServiceRepository;

/**
 * Beats a shared row each second, through the same pool as moves. A gap in the beats of all instances together is an
 * outage, and a missing beat of its own tells this instance that it cannot serve.
 */
@Singleton
public class Heartbeat {
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    /** Well short of an outage: if this gap turns out to be one, only its first moments were judged as none. */
    private static final Duration FRESH = Duration.ofSeconds(2);
    /** A database that has not answered a beat for this long counts as gone, though no call has failed yet. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Routine routine = new Routine("heartbeat", INTERVAL, this::beat);
    private final ServiceRepository service;
    private final Pool pool;
    private final boolean recordsOutages;
    private final AtomicReference<Outages> outages = new AtomicReference<>(Outages.NONE);
    private volatile long answeredNanos;
    private volatile boolean failed = true;

    Heartbeat(ServiceRepository service, Pool pool, Settings settings) {
        this.service = service;
        this.pool = pool;
        this.recordsOutages = settings.flag("SKAK_OUTAGE_CREDIT", true);
    }

    public boolean databaseAnswers() {
        return !failed && (routine.isStopping() || System.nanoTime() - answeredNanos < PATIENCE.toNanos());
    }

    /** How many outages this instance knows of. */
    public int outageCount() {
        return requireNonNull(outages.get()).count();
    }

    /** The moment at which the games of a reading are judged. Any outage that ends with it is recorded first. */
    Moment momentOf(Reading reading) {
        if (!reading.hasBeatWithin(FRESH)) {
            beat();
        }
        return new Moment(reading.now(), outagesUpTo(reading.outages()));
    }

    void start(@Observes @Priority(1) StartupEvent event) {
        beat();
        routine.start();
    }

    /** As soon as new requests are refused, so that the outage begins then. */
    void stop(@Observes @Priority(1) ShutdownDelayInitiatedEvent event) {
        routine.close();
    }

    private void beat() {
        try {
            outagesUpTo(service.beat(recordsOutages));
            answeredNanos = System.nanoTime();
            failed = false;
        } catch (RuntimeException failure) {
            failed = true;
            pool.discardConnections();
            throw failure;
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
