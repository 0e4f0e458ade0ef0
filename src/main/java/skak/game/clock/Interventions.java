package skak.game.clock;

import java.time.Duration;
import skak.chess.ByColor;

/**
 * What an arbiter has done to a game's clocks.
 *
 * @param spentBefore how long the present turn had lasted when it was last paused
 * @param extra all the time granted to each side so far; negative for a penalty
 */
public record Interventions(boolean paused, Duration spentBefore, ByColor<Duration> extra) {
    public static final Interventions NONE = new Interventions(false, Duration.ZERO, ByColor.both(Duration.ZERO));
}
