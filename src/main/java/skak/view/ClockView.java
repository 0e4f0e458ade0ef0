package skak.view;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Snapshot;
import skak.game.clock.ClockReading;
import skak.game.clock.Deadline;
import skak.game.clock.Interventions;

@Schema(name = "Clock", description = "The clocks at the game's `serverTime`.")
public record ClockView(
        @Schema(description = "White's total left; null with no total.", examples = "898200") @Nullable
        Long whiteMs,

        @Schema(description = "Black's total left; null with no total.", examples = "900000") @Nullable
        Long blackMs,

        @Schema(
                description =
                        "Whose clock runs. Null before the start, during untimed first moves or a pause, with no limit, and after the end.")
        @Nullable
        Color running,

        @Schema(description = "When the game ends if the side to move has not moved. Null during a pause.") @Nullable
        Instant deadline,

        @Schema(description = "Whether the arbiter has paused the game.")
        boolean paused,

        @Schema(
                description = "All the time that the arbiter has granted White, which `whiteMs` includes.",
                examples = "0")
        long whiteExtraMs,

        @Schema(description = "The same for Black.", examples = "0")
        long blackExtraMs) {

    static ClockView of(Snapshot snapshot) {
        ClockReading reading = snapshot.game().readClock(snapshot.moment());
        boolean hasTotal = snapshot.game().clock().control().hasTotal();
        Deadline deadline = reading.deadline();
        Interventions arbiter = snapshot.game().clock().arbiter();
        return new ClockView(
                hasTotal ? reading.left().white().toMillis() : null,
                hasTotal ? reading.left().black().toMillis() : null,
                reading.running(),
                deadline == null ? null : deadline.at(),
                arbiter.paused(),
                arbiter.extra().white().toMillis(),
                arbiter.extra().black().toMillis());
    }
}
