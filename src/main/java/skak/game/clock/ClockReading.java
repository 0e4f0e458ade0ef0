package skak.game.clock;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;

/**
 * The clocks at one moment.
 *
 * @param spent what the side to move has been charged for this turn so far
 */
public record ClockReading(
        ByColor<Duration> left,
        @Nullable Color running,
        @Nullable Deadline deadline,
        Duration spent) {}
