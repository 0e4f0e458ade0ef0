package skak.chess.mate;

import skak.chess.Color;
import skak.chess.Position;

/**
 * Whether a side is unable to mate by any series of legal moves, even with its opponent's help. "Unable" is said only
 * on proof. Move counters and repetitions play no part, and the work is bounded by a count of steps, never by time, so
 * a position always gets the same answer.
 */
public final class MateProof {

    /** What a quick look finds. */
    public enum Verdict {
        /** Proved: {@link MateProof#cannotMate} is true. */
        CANNOT_MATE,
        /** {@link MateProof#cannotMate} is false. */
        NOT_PROVED,
        /** Only {@link MateProof#cannotMate} can tell, and it may be slow. */
        NEEDS_SEARCH
    }

    private static final int QUICK_STEPS = 500;
    private static final int ALL_STEPS = 600_000;

    private MateProof() {}

    /** Takes microseconds. It is the beginning of the very search that {@link #cannotMate} makes, so the two agree. */
    public static Verdict quickly(Position position, Color side) {
        return new Search(side, new Budget(QUICK_STEPS)).from(position);
    }

    /** The whole ruling. It is true for both sides at stalemate, and at mate for the mated side alone. */
    public static boolean cannotMate(Position position, Color side) {
        return new Search(side, new Budget(ALL_STEPS)).from(position) == Verdict.CANNOT_MATE;
    }
}
