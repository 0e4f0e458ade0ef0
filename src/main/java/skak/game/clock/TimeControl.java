package skak.game.clock;

import java.time.Duration;

/**
 * The limits on a game's time. A zero {@code total} or {@code perMove} is off.
 *
 * @param firstMove how long an untimed first move is waited for before the game aborts
 */
public record TimeControl(Duration total, Duration perMove, Duration increment, Start start, Duration firstMove) {
    public static final TimeControl DEFAULT = new TimeControl(
            Duration.ofMinutes(15), Duration.ofSeconds(60), Duration.ZERO, Start.FIRST_MOVES, Duration.ofHours(1));

    /** When the clocks begin to run. */
    public enum Start {
        /** After each side's first move, so that nobody loses before arriving. */
        FIRST_MOVES,
        NOW
    }

    public boolean hasTotal() {
        return !total.isZero();
    }

    public boolean hasPerMove() {
        return !perMove.isZero();
    }

    /** Whether the move that follows {@code ply} half-moves is on the clock. */
    boolean times(int ply) {
        return start == Start.NOW || ply >= 2;
    }
}
