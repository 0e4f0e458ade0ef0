package skak.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.api.request.Call;
import skak.game.Game;
import skak.game.Snapshot;
import skak.play.live.Wait;
import skak.play.live.Waiting;
import skak.play.live.Watch;
import skak.play.live.Watchers;

/** The {@code waitMs} parameter of the routes that have it. */
@Singleton
class Waits {
    private static final String WAIT_MS = "waitMs";
    private static final int LONGEST_WAIT_MS = 300_000;

    private final Watchers watchers;
    private final Waiting waiting;

    Waits(Watchers watchers, Waiting waiting) {
        this.watchers = watchers;
        this.waiting = waiting;
    }

    /** Zero if the request does not wait. */
    static Duration limit(RoutingContext context) {
        return Duration.ofMillis(requireNonNullElse(Call.number(context, WAIT_MS, 0, LONGEST_WAIT_MS), 0));
    }

    /** Reads a game, and then waits. With no room for another watcher it is refused. */
    CompletableFuture<Snapshot> afterRead(
            RoutingContext context, UUID id, Supplier<CompletableFuture<Snapshot>> read, Function<Game, Wait> wait) {
        return run(context, asksToWait(context) ? watchers.open(id, Call.places(context)) : null, read, wait);
    }

    /**
     * Plays a move, and then waits. With no room for another watcher, or a body too large to hold meanwhile, the move
     * is still played, and answered at once.
     */
    CompletableFuture<Snapshot> afterMove(
            RoutingContext context, UUID id, Supplier<CompletableFuture<Snapshot>> move, Function<Game, Wait> wait) {
        boolean waits = asksToWait(context) && context.request().bytesRead() <= Upload.SMALL_BODY;
        return run(context, waits ? watchers.tryOpen(id, Call.places(context)) : null, move, wait);
    }

    private static boolean asksToWait(RoutingContext context) {
        String limit = context.queryParams().get(WAIT_MS);
        return limit != null && !limit.equals("0");
    }

    private CompletableFuture<Snapshot> run(
            RoutingContext context,
            @Nullable Watch watch,
            Supplier<CompletableFuture<Snapshot>> first,
            Function<Game, Wait> wait) {
        if (watch != null) {
            Call.closeWithRequest(context, watch);
        }
        return first.get().thenCompose(snapshot -> {
            Wait asked = wait.apply(snapshot.game());
            return watch == null ? CompletableFuture.completedFuture(snapshot) : waiting.await(watch, snapshot, asked);
        });
    }
}
