package skak.api;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import skak.play.live.Watchers;

/** The requests under way, which a stop lets finish. */
@Singleton
class InFlight {
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(10);
    private static final long CHECK_EVERY_MS = 10;

    private final AtomicInteger count = new AtomicInteger();
    private final Watchers watchers;
    private volatile boolean stopping;

    InFlight(Watchers watchers) {
        this.watchers = watchers;
    }

    /** Counts a request until it ends. False once the service is stopping. */
    boolean enter(RoutingContext context) {
        count.incrementAndGet();
        context.addEndHandler(ended -> count.decrementAndGet());
        return !stopping;
    }

    /** Runs on SIGTERM while the port is still open. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
        stopping = true;
        watchers.dismissAll();
        for (long waited = 0; count.get() > 0 && waited < LONGEST_DRAIN.toMillis(); waited += CHECK_EVERY_MS) {
            Thread.sleep(CHECK_EVERY_MS);
        }
    }
}
