package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.Material;
import skak.chess.Position;

/** Which positions end a game with no request from a player. */
public enum DrawRules {
    /** Threefold repetition and fifty moves end the game at once. */
    AUTOMATIC;

    private static final int FIFTY_MOVES_IN_PLIES = 100;

    /** The rule that ends the game on this board: the first that holds. */
    public @Nullable Reason ending(Board board) {
        Position position = board.position();
        if (!position.hasLegalMove()) {
            return position.inCheck() ? Reason.CHECKMATE : Reason.STALEMATE;
        }
        if (Material.insufficient(position)) {
            return Reason.INSUFFICIENT_MATERIAL;
        }
        if (board.repetitions().occurrences() >= 3) {
            return Reason.THREEFOLD_REPETITION;
        }
        return position.halfmoveClock() >= FIFTY_MOVES_IN_PLIES ? Reason.FIFTY_MOVES : null;
    }
}
