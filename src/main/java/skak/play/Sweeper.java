package skak.play;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jboss.logging.Logger;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.play.desk.Desk;
import skak.routine.Routine;
import skak.store.DatabaseFailure;
import skak.store.DueGames;

/** Ends overdue games that nobody is looking at, by looking at them. Every instance runs one. */
@Singleton
class Sweeper {
    private static final Logger LOG = Logger.getLogger(Sweeper.class);
    private static final int BATCH = 500;
    /** Lets a move that was judged in time finish its commit. */
    private static final Duration GRACE = Duration.ofMillis(100);
    /** When a game comes up again if its sweeper died, or could not read it. */
    private static final Duration LEASE = Duration.ofSeconds(5);

    private final Routine routine = new Routine("sweeper", Duration.ofMillis(100), this::sweep);
    private final DueGames due;
    private final Desk desk;

    Sweeper(DueGames due, Desk desk) {
        this.due = due;
        this.desk = desk;
    }

    void start(@Observes StartupEvent event) {
        routine.start();
    }

    void stop(@Observes ShutdownEvent event) {
        routine.close();
    }

    private void sweep() {
        List<UUID> ids;
        do {
            ids = due.claim(BATCH, GRACE, LEASE);
            List<CompletableFuture<Optional<Snapshot>>> looks =
                    ids.stream().map(this::look).toList();
            List<Snapshot> active = looks.stream()
                    .flatMap(look -> look.join().stream())
                    .filter(seen -> !seen.game().isOver())
                    .toList();
            if (!active.isEmpty()) {
                due.postpone(active);
            }
        } while (ids.size() == BATCH && !routine.isStopping());
    }

    private CompletableFuture<Optional<Snapshot>> look(UUID id) {
        return desk.look(id).thenApply(Optional::of).exceptionally(failure -> {
            if (RefusedException.behind(failure) == null) {
                LOG.errorf("The sweeper passes over game %s: %s", id, DatabaseFailure.describe(failure));
            }
            return Optional.empty();
        });
    }
}
