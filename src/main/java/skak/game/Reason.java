package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.Material;
import skak.chess.Position;

/** Why a game ended. */
public enum Reason {
    CHECKMATE,
    RESIGNATION,
    TIMEOUT,
    FORFEIT,
    STALEMATE,
    INSUFFICIENT_MATERIAL,
    THREEFOLD_REPETITION,
    FIFTY_MOVES,
    FIVEFOLD_REPETITION,
    SEVENTY_FIVE_MOVES,
    DEAD_POSITION,
    AGREEMENT,
    ADJUDICATION,
    ABORTED;

    /** The ending that a position is in itself, whatever led to it and whichever draw rules apply. */
    public static @Nullable Reason inherentIn(Position position) {
        if (!position.hasLegalMove()) {
            return position.inCheck() ? CHECKMATE : STALEMATE;
        }
        return Material.insufficient(position) ? INSUFFICIENT_MATERIAL : null;
    }

    /** For use in a sentence. */
    public String inWords() {
        return Words.of(this).replace('_', ' ');
    }
}
