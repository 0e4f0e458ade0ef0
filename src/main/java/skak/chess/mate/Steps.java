package skak.chess.mate;

import skak.chess.Color;
import skak.chess.Role;

/** Single steps from a whole set of squares at once. A slide is a series of them. */
final class Steps {

    private static final long A_FILE = 0x0101010101010101L;
    private static final long H_FILE = A_FILE << 7;

    private Steps() {}

    /** The squares attacked at a range of one step, where nothing can come between. */
    static long attacks(Color color, Role role, long from) {
        return switch (role) {
            case PAWN -> forward(color, sideways(from));
            case KNIGHT -> upAndDown(sideways(from), 2) | upAndDown(west(west(from)) | east(east(from)), 1);
            case BISHOP -> upAndDown(sideways(from), 1);
            case ROOK -> sideways(from) | upAndDown(from, 1);
            case QUEEN, KING -> around(from);
        };
    }

    static long around(long from) {
        return sideways(from) | upAndDown(from | sideways(from), 1);
    }

    static long forward(Color color, long from) {
        return color == Color.WHITE ? from << 8 : from >>> 8;
    }

    /** The squares further up the file, as a pawn of this colour sees it. */
    static long ahead(Color color, long from) {
        long ahead = 0;
        for (long next = forward(color, from); next != 0; next = forward(color, next)) {
            ahead |= next;
        }
        return ahead;
    }

    /** The starting squares and all that a piece reaches from them by steps on {@code allowed} squares. */
    static long flood(Color color, Role role, long from, long allowed) {
        long reached = from;
        for (long fresh = from; fresh != 0; reached |= fresh) {
            fresh = attacks(color, role, fresh) & allowed & ~reached;
        }
        return reached;
    }

    private static long sideways(long from) {
        return west(from) | east(from);
    }

    private static long west(long from) {
        return (from & ~A_FILE) >>> 1;
    }

    private static long east(long from) {
        return (from & ~H_FILE) << 1;
    }

    private static long upAndDown(long from, int ranks) {
        return from << (8 * ranks) | from >>> (8 * ranks);
    }
}
