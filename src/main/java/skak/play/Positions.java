package skak.play;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import skak.chess.Fen;
import skak.chess.InvalidFenException;
import skak.chess.Position;
import skak.chess.Variant;
import skak.game.Assessment;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.play.desk.Workers;

/** Positions that callers send. */
@Singleton
public class Positions {
    /** One thread and a short queue, apart from those that rule on flags: a flood here is refused, and delays no game. */
    private final Workers searchers = new Workers("position", 1, 64);

    /** Refuses text that is no position. */
    static Position parse(String fen, Variant variant) {
        try {
            return Fen.parse(fen, variant);
        } catch (InvalidFenException invalid) {
            throw new RefusedException(Refusal.Code.INVALID_FEN, invalid.getMessage());
        }
    }

    public CompletableFuture<Assessment> assess(String fen, Variant variant) {
        return assess(parse(fen, variant));
    }

    CompletableFuture<Assessment> assess(Position position) {
        return Assessment.needsSearch(position)
                ? searchers.run(() -> Assessment.of(position))
                : CompletableFuture.completedFuture(Assessment.of(position));
    }

    @PreDestroy
    void stop() {
        searchers.close();
    }
}
