package skak.engine.batch;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;
import skak.concurrent.Shutdown;
import skak.config.SkakConfig;
import skak.database.Chores;
import skak.engine.store.GameRepository;
import skak.engine.store.SweepRepository;
import skak.error.DatabaseFailure;
import skak.error.RequestException;
import skak.game.Snapshot;

/** Ends overdue games that no request is reading, and removes old anonymous games. Every instance runs a sweeper. */
@Singleton
public class Sweeper {
    private static final Logger LOG = Logger.getLogger(Sweeper.class);
    private static final int BATCH = 500;
    /** Lets a move that was judged in time finish its commit. */
    private static final Duration GRACE = Duration.ofMillis(100);
    /** A claimed game becomes due again after this time, in case its sweeper died or could not read it. */
    private static final Duration LEASE = Duration.ofSeconds(5);
    /**
     * The longest that one batch delays the next. A flag that needs a search can take longer, and is not waited for.
     */
    private static final Duration PATIENCE = Duration.ofMillis(200);

    /** Few enough that a step is short even if all the games have the maximum length. */
    private static final int REMOVED_AT_ONCE = 20;

    /** The CDI event for games that were due for a check, and are still active. */
    public record Checked(List<Snapshot> games) {}

    private final BlockingQueue<Snapshot> stillActive = new LinkedBlockingQueue<>();
    private final SweepRepository due;
    private final CommandQueue commands;
    private final Shutdown shutdown;
    private final Event<Checked> checked;

    Sweeper(SweepRepository due, CommandQueue commands, Shutdown shutdown, Event<Checked> checked) {
        this.checked = checked;
        this.due = due;
        this.commands = commands;
        this.shutdown = shutdown;
    }

    void start(@Observes StartupEvent event, Chores chores, SkakConfig config, GameRepository games) {
        chores.repeat("sweeper", Duration.ofMillis(100), this::sweep);
        int days = config.anonymousKeepDays();
        if (days > 0) {
            BooleanSupplier step = () -> games.removeAnonymous(days, REMOVED_AT_ONCE) == REMOVED_AT_ONCE;
            chores.repeatInSteps("clean-up of anonymous games", Duration.ofSeconds(10), step);
        }
    }

    private void sweep() {
        boolean more = true;
        while (more && !shutdown.hasBegun()) {
            List<UUID> ids = due.claim(BATCH, GRACE, LEASE);
            CompletableFuture.allOf(ids.stream().map(this::look).toArray(CompletableFuture<?>[]::new))
                    .completeOnTimeout(null, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            List<Snapshot> seen = new ArrayList<>();
            if (stillActive.drainTo(seen) > 0) {
                checked.fire(new Checked(seen));
                due.postpone(seen);
            }
            more = ids.size() == BATCH;
        }
    }

    private CompletableFuture<?> look(UUID id) {
        return commands.lookFor("sweeper", id).subscribeAsCompletionStage().handle((seen, failure) -> {
            if (failure != null && !(failure instanceof RequestException)) {
                LOG.errorf("The sweeper passes over game %s: %s", id, DatabaseFailure.describe(failure));
            }
            return seen != null && !seen.game().isOver() && stillActive.add(seen);
        });
    }
}
