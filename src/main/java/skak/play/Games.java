package skak.play;

import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.access.Caller;
import skak.chess.Color;
import skak.game.Command;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.game.command.PlayMove;
import skak.play.desk.Desk;
import skak.play.desk.Urgency;

/**
 * What a caller can do to a game. Each request is turned into its command only once the game is found and the caller
 * known, so that a bad credential is reported before a bad body.
 */
@Singleton
public class Games {
    private final Desk desk;
    private final History history;

    Games(Desk desk, History history) {
        this.desk = desk;
        this.history = history;
    }

    public CompletableFuture<Snapshot> look(UUID id) {
        return desk.look(id);
    }

    /** Runs a command for the caller's seat. */
    public CompletableFuture<Snapshot> asSeat(UUID id, Caller caller, Function<Color, Command> request) {
        return run(id, game -> request.apply(caller.seat(game)));
    }

    /** Plays a move. One that this seat has already played at its expected ply is a retry, and succeeds. */
    public CompletableFuture<Snapshot> move(UUID id, Caller caller, Function<Color, PlayMove> request) {
        return asSeat(id, caller, request::apply).exceptionallyCompose(failure -> {
            Snapshot met = tooLateFor(failure);
            if (met == null) {
                return CompletableFuture.failedFuture(failure);
            }
            return history.holds(met.game(), request.apply(caller.seat(met.game())))
                    .thenCompose(played ->
                            played ? CompletableFuture.completedFuture(met) : CompletableFuture.failedFuture(failure));
        });
    }

    private CompletableFuture<Snapshot> run(UUID id, Function<Game, Command> request) {
        return desk.submit(
                id, Urgency.PLAY, (game, moment) -> request.apply(game).applyTo(game, moment));
    }

    /** The game, if a move was refused because the game had gone on or ended. */
    private static @Nullable Snapshot tooLateFor(Throwable failure) {
        RefusedException refused = RefusedException.behind(failure);
        if (refused == null) {
            return null;
        }
        Refusal.Code code = refused.refusal().code();
        return code == Refusal.Code.STALE_PLY || code == Refusal.Code.GAME_OVER ? refused.snapshot() : null;
    }
}
