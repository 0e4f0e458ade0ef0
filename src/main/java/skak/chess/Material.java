package skak.chess;

/** What the pieces on the board prove, wherever they stand. */
public final class Material {

    private Material() {}

    /** Whether neither side has mating material. */
    public static boolean insufficient(Position position) {
        return cannotMate(position, Color.WHITE) && cannotMate(position, Color.BLACK);
    }

    /** Whether this side's pieces could not give mate even with the opponent's help. */
    public static boolean cannotMate(Position position, Color side) {
        Board board = position.board();
        long own = board.of(side) & ~board.kings();
        if (own == 0) {
            return true;
        }
        if ((own & ~board.knights()) == 0) {
            // A lone knight needs an enemy piece to hem the king in, and a queen that close can always take it.
            long opposing = board.of(side.opposite()) & ~board.kings();
            return !Bitboards.several(own) && (opposing & ~board.queens()) == 0;
        }
        if ((own & ~board.bishops()) == 0) {
            // The king's flights of the other colour must be blocked by pieces that cannot come to its aid.
            long dark = board.bishops() & Bitboards.DARK_SQUARES;
            return (dark == 0 || dark == board.bishops()) && (board.pawns() | board.knights()) == 0;
        }
        return false;
    }
}
