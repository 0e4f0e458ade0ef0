package skak.game;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import skak.game.clock.Deadline;
import skak.game.clock.Moment;

/** A game as it was stored at some moment. Only this is ever shown to a caller. */
public record Snapshot(Game game, Moment moment) {
    public Snapshot {
        moment = moment.notBefore(game.changedAt());
    }

    /** When the game ends if nobody moves. */
    public @Nullable Instant deadline() {
        Deadline deadline = game.readClock(moment).deadline();
        return deadline == null ? null : deadline.at();
    }
}
