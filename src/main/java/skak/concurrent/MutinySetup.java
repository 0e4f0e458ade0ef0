package skak.concurrent;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;

/** Mutiny's settings, for which Quarkus has no properties. */
@Singleton
class MutinySetup {
    private static final Logger LOG = Logger.getLogger(MutinySetup.class);

    void configure(@Observes StartupEvent event) {
        // Nothing here relies on context propagation, which would wrap every step of every request.
        Infrastructure.clearInterceptors();
        // A refusal has no stack trace. It is not worth logging, even if its client has gone.
        Infrastructure.setDroppedExceptionHandler(dropped -> {
            if (dropped.getStackTrace().length > 0) {
                LOG.error("A request failed after its client had gone", dropped);
            }
        });
    }
}
