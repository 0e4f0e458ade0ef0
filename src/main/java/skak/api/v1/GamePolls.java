package skak.api.v1;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import skak.auth.Caller;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Snapshot;
import skak.http.RequestWatchers;
import skak.play.Games;
import skak.play.watch.WaitCondition;
import skak.play.watch.WatchedGame;
import skak.play.watch.Watcher;
import skak.view.GameView;

/** Holds an answer back until its game has changed, for the routes that take {@code waitMs}. */
@Singleton
class GamePolls {
    private final Games games;
    private final RequestWatchers watchers;
    private final SharedViews views;

    GamePolls(Games games, RequestWatchers watchers, SharedViews views) {
        this.games = games;
        this.watchers = watchers;
        this.views = views;
    }

    /** Reads a game, and then waits. With no room for another watcher it is refused. */
    Uni<GameView> read(UUID id, Caller caller, int waitMs, WaitCondition until) {
        if (waitMs == 0) {
            return games.look(id, caller).map(GameView.shownTo(caller));
        }
        return watchers.open(id, caller)
                .chain(opened -> await(opened.watcher(), opened.first(), caller, waitMs, until));
    }

    /** Plays a move, and then waits for the mover's turn. If it cannot wait, the move is still played. */
    Uni<GameView> move(UUID id, Caller caller, int waitMs, Uni<Snapshot> move) {
        Watcher<WatchedGame> watcher =
                waitMs == 0 ? null : watchers.tryOpen(id, caller).orElse(null);
        if (watcher == null) {
            return move.map(GameView.shownTo(caller));
        }
        return move.chain(
                moved -> await(watcher, moved, caller, waitMs, new WaitCondition(null, caller.seat(moved.game()))));
    }

    private Uni<GameView> await(
            Watcher<WatchedGame> watcher, Snapshot first, Caller caller, int waitMs, WaitCondition until) {
        return watcher.await(
                        game -> Optional.of(game.showAndGetNewest(first)).filter(now -> until.holds(first, now)),
                        Duration.ofMillis(waitMs))
                .chain(seen -> seen.isEmpty() && !watcher.isAbandoned()
                        ? readAgain(watcher, first, caller)
                        : Uni.createFrom().item(seen.orElse(first)))
                .map(snapshot -> views.view(snapshot, caller));
    }

    /** So that the clocks in the answer are fresh. Only a game that has been deleted makes it fail. */
    private Uni<Snapshot> readAgain(Watcher<WatchedGame> watcher, Snapshot first, Caller caller) {
        return games.look(first.game().id(), caller)
                .onFailure(failure -> !RequestException.hasCode(failure, ErrorCode.GAME_NOT_FOUND))
                .recoverWithItem(() -> watcher.subject().showAndGetNewest(first));
    }
}
