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
    private final DeadPositions deadPositions;

    Games(Desk desk, History history, DeadPositions deadPositions) {
        this.desk = desk;
        this.history = history;
        this.deadPositions = deadPositions;
    }

    public CompletableFuture<Snapshot> look(UUID id) {
        return desk.look(id);
    }

    /** Runs a command for a caller that has a role in the game, such as {@link Caller#seat}. */
    public <R> CompletableFuture<Snapshot> as(UUID id, Function<Game, R> role, Function<R, ? extends Command> request) {
        return desk.submit(
                id,
                Urgency.PLAY,
                (game, moment) -> request.apply(role.apply(game)).applyTo(game, moment));
    }

    /** Plays a move. One that this seat has already played at its expected ply is a retry, and succeeds. */
    public CompletableFuture<Snapshot> move(UUID id, Caller caller, Function<Color, PlayMove> request) {
        return as(id, caller::seat, request).thenCompose(deadPositions::ruleOn).exceptionallyCompose(failure -> {
            Snapshot met = tooLateFor(failure);
            if (met == null) {
                return CompletableFuture.failedFuture(failure);
            }
            return history.holds(met.game(), request.apply(caller.seat(met.game())))
                    .thenCompose(played ->
                            played ? CompletableFuture.completedFuture(met) : CompletableFuture.failedFuture(failure));
        });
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
