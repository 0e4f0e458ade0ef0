package skak.fault.check;

/**
 * A game's limits, of which 0 is off. It has no increment.
 *
 * @param grantMs what its arbiter may grant, once and to one side; 0 in a game with no arbiter
 */
public record Terms(long perMoveMs, long totalMs, long delayMs, long grantMs, boolean takebacks) {
    public boolean hasArbiter() {
        return grantMs > 0;
    }

    /** How long a side may think with this total left. */
    long allowance(long leftMs) {
        long byTotal = totalMs == 0 ? Long.MAX_VALUE : leftMs + delayMs;
        return perMoveMs == 0 ? byTotal : Math.min(perMoveMs, byTotal);
    }
}
