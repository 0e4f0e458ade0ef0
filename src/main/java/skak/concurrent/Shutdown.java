package skak.concurrent;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Whether this instance has been told to stop. From then on it only finishes the requests in progress. It refuses new
 * ones, and stops the heartbeat and the sweeper at the same instant, so that no flag falls on a player who cannot move.
 */
@Singleton
public class Shutdown {
    private volatile boolean begun;

    public boolean hasBegun() {
        return begun;
    }

    /** Runs before the event's other observers, which may depend on it. */
    void begin(@Observes @Priority(1) ShutdownDelayInitiatedEvent event) {
        begun = true;
    }
}
