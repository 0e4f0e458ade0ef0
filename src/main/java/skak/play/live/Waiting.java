package skak.play.live;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import skak.game.Snapshot;
import skak.play.desk.Desk;

/** Holds an answer back until a game has changed. */
@Singleton
public class Waiting {
    private final Desk desk;
    private final Watchers watchers;

    Waiting(Desk desk, Watchers watchers) {
        this.desk = desk;
        this.watchers = watchers;
    }

    /** Gives the game once the wait is over, its limit has passed, or the watch is closed. It never fails. */
    public CompletableFuture<Snapshot> await(Watch watch, Snapshot first, Wait wait) {
        CompletableFuture<Optional<Snapshot>> ended = new CompletableFuture<>();
        watch.begin(first, now -> {
            if (wait.isOver(first.game(), now.game())) {
                ended.complete(Optional.of(now));
            }
        });
        // Unless the service is stopping, the client has gone, and a fresh reading would reach nobody.
        watch.whenClosed(() -> ended.complete(watchers.isStopping() ? Optional.empty() : Optional.of(watch.latest())));
        return ended.completeOnTimeout(Optional.empty(), wait.limit().toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(seen -> seen.map(CompletableFuture::completedFuture)
                        // Read again, so that the clocks in the answer are fresh.
                        .orElseGet(() -> desk.look(first.game().id()).exceptionally(failure -> watch.latest())));
    }
}
