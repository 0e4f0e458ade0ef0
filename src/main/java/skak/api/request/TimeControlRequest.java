package skak.api.request;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.game.RefusedException;
import skak.game.clock.TimeControl;

@Schema(
        description =
                "Limits on time, in milliseconds. With neither `totalMs` nor `perMoveMs` a side has 15 minutes in all and 60 seconds a move. Give one, and the other is off.")
public record TimeControlRequest(
        @Schema(
                description = "Each side's time for the whole game: 100 ms to 365 days, or 0 for off.",
                examples = "900000")
        @Nullable
        Long totalMs,

        @Schema(description = "The most that one move may take: 100 ms to 365 days, or 0 for off.", examples = "60000")
        @Nullable
        Long perMoveMs,

        @Schema(description = "Added after each timed move: at most a day. It needs a total.", examples = "0") @Nullable
        Long incrementMs,

        @Schema(
                description =
                        "`first_moves` (the default): each side's first move is untimed. `now`: every move is timed, from creation.",
                examples = "first_moves")
        @Nullable
        String start,

        @Schema(
                description =
                        "How long an untimed first move is waited for before the game aborts: 100 ms to 365 days, by default an hour.",
                examples = "3600000")
        @Nullable
        Long firstMoveMs) {

    private static final long SHORTEST = 100;
    private static final long LONGEST = Duration.ofDays(365).toMillis();
    private static final long LARGEST_INCREMENT = Duration.ofDays(1).toMillis();

    TimeControl toTimeControl() {
        TimeControl usual = TimeControl.DEFAULT;
        boolean neither = totalMs == null && perMoveMs == null;
        TimeControl control = new TimeControl(
                neither ? usual.total() : limit("totalMs", totalMs),
                neither ? usual.perMove() : limit("perMoveMs", perMoveMs),
                millis("incrementMs", requireNonNullElse(incrementMs, 0L), 0, LARGEST_INCREMENT),
                Check.word("timeControl.start", start, usual.start()),
                firstMoveMs == null ? usual.firstMove() : millis("firstMoveMs", firstMoveMs, SHORTEST, LONGEST));
        if (!control.increment().isZero() && !control.hasTotal()) {
            throw RefusedException.invalid("`timeControl.incrementMs` needs a `totalMs` to be added to.");
        }
        return control;
    }

    private static Duration limit(String field, @Nullable Long value) {
        return value == null || value == 0 ? Duration.ZERO : millis(field, value, SHORTEST, LONGEST);
    }

    private static Duration millis(String field, long value, long least, long most) {
        return Duration.ofMillis(Check.range("timeControl." + field, value, least, most));
    }
}
