package skak.game.clock;

import java.time.Duration;
import java.time.Instant;
import skak.chess.ByColor;
import skak.chess.Color;

/**
 * What is stored of the clocks. Nothing ticks: every reading is computed from this and a {@link Moment}.
 *
 * @param left each side's total when the present turn began; zero in a game with no total
 */
public record Clock(TimeControl control, ByColor<Duration> left, Instant turnStartedAt) {
    public static Clock start(TimeControl control, Instant now) {
        return new Clock(control, ByColor.both(control.total()), now);
    }

    /** The clocks while {@code turn} thinks about the move that follows {@code ply} half-moves. */
    public ClockReading read(Color turn, int ply, Moment moment) {
        if (!control.times(ply)) {
            Deadline abort = deadline(moment, control.firstMove(), turn, Flag.Limit.FIRST_MOVE);
            return new ClockReading(left, null, abort, Duration.ZERO);
        }
        Duration spent = moment.outages().runningBetween(turnStartedAt, moment.now());
        Duration total = left.get(turn);
        ByColor<Duration> leftNow = left.with(turn, spent.compareTo(total) < 0 ? total.minus(spent) : Duration.ZERO);
        if (control.hasTotal() && (!control.hasPerMove() || total.compareTo(control.perMove()) <= 0)) {
            return new ClockReading(leftNow, turn, deadline(moment, total, turn, Flag.Limit.TOTAL), spent);
        }
        if (control.hasPerMove()) {
            return new ClockReading(leftNow, turn, deadline(moment, control.perMove(), turn, Flag.Limit.MOVE), spent);
        }
        return new ClockReading(left, null, null, spent);
    }

    /** The clocks of a finished game. */
    public ClockReading readStopped() {
        return new ClockReading(left, null, null, Duration.ZERO);
    }

    /** Charges {@code turn} for its move, adds the increment if the move was timed, and starts the other side. */
    public Clock press(Color turn, int ply, Moment moment) {
        Clock charged = stop(turn, ply, moment);
        Duration increment = control.times(ply) ? control.increment() : Duration.ZERO;
        return new Clock(control, charged.left.with(turn, charged.left.get(turn).plus(increment)), moment.now());
    }

    /** Charges {@code turn} for its thinking so far. */
    public Clock stop(Color turn, int ply, Moment moment) {
        return new Clock(control, read(turn, ply, moment).left(), moment.now());
    }

    private Deadline deadline(Moment moment, Duration allowed, Color turn, Flag.Limit limit) {
        return new Deadline(moment.outages().afterRunning(turnStartedAt, allowed), new Flag(turn, limit));
    }
}
