package skak.chess.mate;

import java.util.BitSet;

/** Whether some squares about a king can all be covered, if each unit in turn picks one of the sets it offers. */
final class Cover {

    private final int king;
    private final long needed;
    private final Budget budget;

    /** Sets of the nine squares, by their nine-bit numbers: those that may be left uncovered, and those on offer. */
    private final BitSet uncovered = new BitSet(512);

    private final BitSet offers = new BitSet(512);

    Cover(long king, long needed, Budget budget) {
        this.budget = budget;
        this.king = Long.numberOfTrailingZeros(king);
        this.needed = needed;
        uncovered.set(number(needed));
    }

    void offer(long squares) {
        if ((squares & needed) != 0) {
            offers.set(number(squares & needed));
        }
    }

    /** Ends a unit's turn. What is left has a lower number, so the upward walk never uses the unit twice. */
    void takeOne() {
        if (offers.isEmpty()) {
            return;
        }
        budget.spend(1 + uncovered.cardinality() * offers.cardinality() / 16);
        for (int left = uncovered.nextSetBit(0); left > 0; left = uncovered.nextSetBit(left + 1)) {
            for (int offer = offers.nextSetBit(0); offer >= 0; offer = offers.nextSetBit(offer + 1)) {
                uncovered.set(left & ~offer);
            }
        }
        offers.clear();
    }

    boolean isComplete() {
        return uncovered.get(0);
    }

    private int number(long squares) {
        long centred = Long.rotateRight(squares, king - 9);
        return (int) ((centred & 7) | (centred >>> 5 & 7 << 3) | (centred >>> 10 & 7 << 6));
    }
}
