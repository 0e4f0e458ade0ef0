package skak.play.batch;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skak.game.clock.Outages;

/**
 * Notices when this instance fails moves although its beats get through, as when the tables' disk is full. The next beat
 * then records an outage, so the clocks stand still on every instance. Times are {@link System#nanoTime}.
 */
final class FailingPlay {
    /** Failures for a shorter time are a blip that a retry cures. */
    private static final long LASTING = Duration.ofSeconds(2).toNanos();

    /** After so long with no failure the trouble is over. Until then the last outage's grace holds the clocks. */
    private static final long QUIET = Outages.GRACE.toNanos();

    private @Nullable Instant lastBeat;
    private @Nullable Instant uncreditedSince;
    private long uncreditedFrom;
    private long lastFailure;
    private boolean owed;

    synchronized void failed(long now) {
        if (uncreditedSince == null || (!owed && now - lastFailure > QUIET)) {
            uncreditedSince = lastBeat;
            uncreditedFrom = now;
        }
        lastFailure = now;
        // Only if a beat got through meanwhile. If none did, that gap is the outage, or another instance was serving.
        owed |= now - uncreditedFrom >= LASTING && !Objects.equals(lastBeat, uncreditedSince);
    }

    /** The start of the outage that the next beat must record, if any. */
    synchronized @Nullable Instant owedSince() {
        return owed ? uncreditedSince : null;
    }

    /** @param credited whether the beat recorded what was owed */
    synchronized void beaten(Instant at, boolean credited, long now) {
        lastBeat = at;
        if (credited) {
            owed = false;
            uncreditedSince = at;
            uncreditedFrom = now;
        }
    }
}
