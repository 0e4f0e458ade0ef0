package skak.game.clock;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;

/**
 * The clocks at one moment.
 *
 * @param spent how long the side to move has thought so far, any delay included; zero in an untimed turn
 */
public record ClockReading(
        ByColor<Duration> left,
        @Nullable Color running,
        @Nullable Deadline deadline,
        Duration spent) {}
