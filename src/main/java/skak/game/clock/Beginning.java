package skak.game.clock;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a game gets under way.
 *
 * @param firstMove how long a side's first move is waited for
 * @param at nothing runs, and no move is taken, before this
 */
public record Beginning(
        Start start, Duration firstMove, @Nullable Instant at, NoShow noShow) {
    public static final Beginning DEFAULT = new Beginning(Start.FIRST_MOVES, Duration.ofHours(1), null, NoShow.ABORT);

    /** When the clocks begin to run. */
    public enum Start {
        /** After each side's first move, so that nobody loses before arriving. */
        FIRST_MOVES,
        NOW
    }

    /** What a first move that does not come leads to. */
    public enum NoShow {
        ABORT,
        FORFEIT
    }

    public Beginning withFirstMove(Duration other) {
        return new Beginning(start, other, at, noShow);
    }

    /** The later of this instant and the start. */
    public Instant from(Instant instant) {
        return at != null && at.isAfter(instant) ? at : instant;
    }

    public boolean isAfter(Moment moment) {
        return at != null && at.isAfter(moment.now());
    }
}
