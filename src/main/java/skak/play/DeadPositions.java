package skak.play;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import skak.auth.Caller;
import skak.chess.Position;
import skak.concurrent.BoundedPool;
import skak.game.Assessment;
import skak.game.Game;
import skak.game.Reason;
import skak.game.Snapshot;
import skak.game.command.EndDeadGame;
import skak.play.batch.CommandQueue;

/** Ends the games that only a search can prove dead. It searches after the move's commit, so no move depends on it. */
@Singleton
class DeadPositions {
    /** The mover's answer waits for the search, so the queue is short. A search that finds no room is left out. */
    private final BoundedPool searchers = new BoundedPool("dead-position", 1, 2);

    private final CommandQueue commands;

    DeadPositions(CommandQueue commands) {
        this.commands = commands;
    }

    /** The game after its last move, ended if that left it dead. It never fails. */
    Uni<Snapshot> ruleOn(Snapshot moved, Caller mover) {
        Game game = moved.game();
        Position position = game.board().position();
        if (game.isOver() || !game.origin().rules().draws().needsSearch(position)) {
            return Uni.createFrom().item(moved);
        }
        return searchers
                .run(() -> Assessment.of(position).ending() == Reason.DEAD_POSITION)
                .chain(dead -> dead
                        ? commands.submit(
                                game.id(),
                                mover,
                                stored -> new EndDeadGame(position.turn().opposite(), game.version()))
                        : Uni.createFrom().item(moved))
                .onFailure()
                .recoverWithItem(moved);
    }
}
