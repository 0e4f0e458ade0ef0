package skak.game.clock;

import java.time.Instant;

/** The time at which a game is judged. */
public record Moment(Instant now) {
    /** A game's time never runs backwards, even if the database's clock does. */
    public Moment notBefore(Instant earliest) {
        return now.isBefore(earliest) ? at(earliest) : this;
    }

    public Moment at(Instant other) {
        return new Moment(other);
    }
}
