package skak.play;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import skak.chess.Position;
import skak.game.Assessment;
import skak.game.Game;
import skak.game.Reason;
import skak.game.Snapshot;
import skak.game.command.EndDeadGame;
import skak.play.desk.Desk;
import skak.play.desk.Urgency;
import skak.play.desk.Workers;

/** Ends the games that only a search can prove dead. It searches after the move's commit, so no move depends on it. */
@Singleton
class DeadPositions {
    /** The mover's answer waits for the search, so the queue is short. A search that finds no room is left out. */
    private final Workers searchers = new Workers("dead-position", 1, 2);

    private final Desk desk;

    DeadPositions(Desk desk) {
        this.desk = desk;
    }

    /** The game after its last move, ended if that left it dead. It never fails. */
    CompletableFuture<Snapshot> ruleOn(Snapshot moved) {
        Game game = moved.game();
        Position position = game.board().position();
        if (game.isOver() || !game.origin().drawRules().needsSearch(position)) {
            return CompletableFuture.completedFuture(moved);
        }
        return searchers
                .run(() -> Assessment.of(position).ending() == Reason.DEAD_POSITION)
                .thenCompose(dead -> dead
                        ? desk.submit(
                                game.id(),
                                Urgency.PLAY,
                                new EndDeadGame(position.turn().opposite()))
                        : CompletableFuture.completedFuture(moved))
                .exceptionally(busy -> moved);
    }

    @PreDestroy
    void stop() {
        searchers.close();
    }
}
