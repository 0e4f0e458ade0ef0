package skak.game.clock;

import java.time.Instant;

/** The first instant that is too late for a move, and the flag that falls then. */
public record Deadline(Instant at, Flag flag) {
    public boolean hasPassed(Moment moment) {
        return !moment.now().isBefore(at);
    }
}
