package skak.api;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.engine.GameHistory;
import skak.engine.GameWatcher;
import skak.engine.GameWatchers;
import skak.engine.Games;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Game;
import skak.game.Snapshot;
import skak.http.StreamedBody;
import skak.identity.Caller;
import skak.view.GameView;
import skak.watch.EventStream;
import skak.watch.Watcher;

/** The two ways to follow a game: a long poll with {@code waitMs}, and a stream. */
@Singleton
class LiveGames {
    /**
     * What a long poll waits for. The wait also ends when the game does.
     *
     * @param after wait until the game's version differs from this one
     * @param turn wait until this side can move. It cannot before the start or during a pause
     */
    record WaitCondition(@Nullable Integer after, @Nullable Color turn) {
        /** If neither condition is given, the wait is for any change from the first snapshot. */
        boolean holds(Snapshot first, Snapshot now) {
            int version = now.game().version();
            if (now.game().isOver()) {
                // A client that has already seen the end is waiting for the ratings.
                return now.game().isSettled() || after == null || version != after;
            }
            if (turn == null) {
                return version != requireNonNullElse(after, first.game().version());
            }
            return now.awaitsMoveBy(turn) && (after == null || version != after);
        }
    }

    private final Games games;
    private final GameWatchers watchers;
    private final GameHistory history;
    private final SharedViews views = new SharedViews();

    LiveGames(Games games, GameWatchers watchers, GameHistory history) {
        this.games = games;
        this.watchers = watchers;
        this.history = history;
    }

    /** Reads a game, and then waits. The request is refused if there is no room for another watcher. */
    Uni<GameView> read(UUID id, Caller caller, int waitMs, WaitCondition until) {
        if (waitMs == 0) {
            return games.look(id, caller).map(GameView.shownTo(caller));
        }
        return watchers.open(id, caller).chain(opened -> await(opened, caller, waitMs, until));
    }

    /**
     * Plays a move, and then waits for the mover's next turn. If there is no room to wait, the move is still played.
     */
    Uni<GameView> move(UUID id, Caller caller, int waitMs, Uni<Snapshot> move) {
        Watcher watcher = waitMs == 0 ? null : watchers.tryOpen(id, caller).orElse(null);
        if (watcher == null) {
            return move.map(GameView.shownTo(caller));
        }
        return move.chain(moved -> await(
                new GameWatcher(watcher, moved), caller, waitMs, new WaitCondition(null, caller.seat(moved.game()))));
    }

    /** Streams the game's events after a version, by default after the current one. */
    Uni<RestResponse<StreamedBody>> stream(UUID id, Caller caller, @Nullable Integer after) {
        return watchers.open(id, caller).map(opened -> {
            Game game = opened.first().game();
            if (after != null && after >= game.version() && game.isSettled()) {
                return RestResponse.noContent();
            }
            int from = after == null ? game.version() : Math.min(after, game.version());
            return EventStream.Format.SSE.stream(
                    opened.watcher(), new GameEvents(opened, caller, history, views, from));
        });
    }

    private Uni<GameView> await(GameWatcher game, Caller caller, int waitMs, WaitCondition until) {
        return game.await(now -> until.holds(game.first(), now), Duration.ofMillis(waitMs))
                .chain(seen -> seen.isEmpty() && !game.watcher().isAbandoned()
                        ? readAgain(game, caller)
                        : Uni.createFrom().item(seen.orElse(game.first())))
                .map(snapshot -> views.view(snapshot, caller));
    }

    /**
     * Reads the game again, so that the clocks in the response are current. It fails only if the game has been deleted.
     */
    private Uni<Snapshot> readAgain(GameWatcher game, Caller caller) {
        return games.look(game.first().game().id(), caller.unrestricted())
                .onFailure(failure -> !RequestException.hasCode(failure, ErrorCode.GAME_NOT_FOUND))
                .recoverWithItem(game::newest);
    }
}
