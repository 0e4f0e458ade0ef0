package skak.chess;

import static skak.chess.Bitboards.bit;

/** The ranks, files and diagonals that join squares. */
final class Lines {

    private static final long[] THROUGH = new long[64 * 64];
    private static final long[] BETWEEN = new long[64 * 64];

    static {
        for (int from = 0; from < 64; from++) {
            for (int files = -1; files <= 1; files++) {
                for (int ranks = -1; ranks <= 1; ranks++) {
                    if (files != 0 || ranks != 0) {
                        tabulate(from, files, ranks);
                    }
                }
            }
        }
    }

    private Lines() {}

    /** The line through both squares, from edge to edge; empty if there is none. */
    static long through(int one, int other) {
        return THROUGH[one * 64 + other];
    }

    /** The squares strictly between two on a line; empty if they share none. */
    static long between(int one, int other) {
        return BETWEEN[one * 64 + other];
    }

    /** The squares reached by repeating a step, up to the edge or the first occupied one. Slow: it fills tables. */
    static long ray(int from, int files, int ranks, long occupied) {
        long ray = 0;
        int file = from % 8 + files;
        int rank = from / 8 + ranks;
        while (Square.exists(file, rank) && (ray & occupied) == 0) {
            ray |= bit(rank * 8 + file);
            file += files;
            rank += ranks;
        }
        return ray;
    }

    /** The ray and its opposite. */
    static long bothWays(int from, int files, int ranks, long occupied) {
        return ray(from, files, ranks, occupied) | ray(from, -files, -ranks, occupied);
    }

    private static void tabulate(int from, int files, int ranks) {
        long line = bothWays(from, files, ranks, 0) | bit(from);
        for (long rest = ray(from, files, ranks, 0); rest != 0; rest &= rest - 1) {
            int to = Bitboards.first(rest);
            THROUGH[from * 64 + to] = line;
            BETWEEN[from * 64 + to] = ray(from, files, ranks, bit(to)) ^ bit(to);
        }
    }
}
