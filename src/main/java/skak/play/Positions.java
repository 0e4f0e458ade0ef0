package skak.play;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import skak.chess.Fen;
import skak.chess.InvalidFenException;
import skak.chess.Position;
import skak.chess.Variant;
import skak.concurrent.BoundedPool;
import skak.game.Assessment;
import skak.game.DrawRules;
import skak.game.Opening;
import skak.game.Refusal;
import skak.game.RefusedException;

/** Positions that callers send. */
@Singleton
public class Positions {
    /** One thread and a short queue, apart from those that rule on flags: a flood here is refused, and delays no game. */
    private final BoundedPool searchers = new BoundedPool("position", 1, 64);

    /** A thousand moves take too long to read on an event loop. */
    private final BoundedPool openings = new BoundedPool("opening", 1, 1024);

    /** Refuses text that is no position. */
    static Position parse(String fen, Variant variant) {
        try {
            return Fen.parse(fen, variant);
        } catch (InvalidFenException invalid) {
            throw new RefusedException(Refusal.Code.INVALID_FEN, requireNonNull(invalid.getMessage()));
        }
    }

    public Uni<Assessment> assess(String fen, Variant variant) {
        return assess(parse(fen, variant));
    }

    /** Where a new game's players take over. Refuses a game that would be over by then. */
    public Uni<Opening> open(GameSettings settings) {
        Position start = settings.start();
        DrawRules rules = settings.rules().draws();
        Supplier<Opening> read = () -> Opening.read(start, settings.moves(), rules);
        return (settings.moves().isEmpty() ? Uni.createFrom().item(read) : openings.run(read))
                .call(opening -> rules.needsSearch(opening.end())
                        ? assess(opening.end()).invoke(searched -> opening.requirePlayLeft(searched.ending()))
                        : Uni.createFrom().voidItem());
    }

    private Uni<Assessment> assess(Position position) {
        return Assessment.needsSearch(position)
                ? searchers.run(() -> Assessment.of(position))
                : Uni.createFrom().item(Assessment.of(position));
    }
}
