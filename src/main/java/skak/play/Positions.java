package skak.play;

import static java.util.Objects.requireNonNull;

import skak.chess.Fen;
import skak.chess.InvalidFenException;
import skak.chess.Position;
import skak.game.Refusal;
import skak.game.RefusedException;

/** Positions that callers send. */
final class Positions {
    private Positions() {}

    /** @throws RefusedException if the text is no position */
    static Position parse(String fen) {
        try {
            return Fen.parse(fen);
        } catch (InvalidFenException invalid) {
            throw new RefusedException(Refusal.Code.INVALID_FEN, requireNonNull(invalid.getMessage()));
        }
    }
}
