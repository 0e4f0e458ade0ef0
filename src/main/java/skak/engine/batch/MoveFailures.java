package skak.engine.batch;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Notices when this instance fails moves although its heartbeats succeed, for example because the disk of the game
 * tables is full. The next heartbeat then records an outage, which stops the clocks on every instance. Times are from
 * {@link System#nanoTime}.
 */
final class MoveFailures {
    /** Failures must last this long to count as an outage. A retry cures shorter ones. */
    private final long lasting;

    /**
     * The trouble is over after this long without a failure. Until then, the grace period of the last outage keeps the
     * clocks stopped.
     */
    private final long quiet;

    private @Nullable Instant lastBeat;
    private @Nullable Instant uncreditedSince;
    private long uncreditedFrom;
    private long lastFailure;
    private boolean owed;

    MoveFailures(Duration lasting, Duration quiet) {
        this.lasting = lasting.toNanos();
        this.quiet = quiet.toNanos();
    }

    synchronized void failed(long now) {
        if (uncreditedSince == null || (!owed && now - lastFailure > quiet)) {
            uncreditedSince = lastBeat;
            uncreditedFrom = now;
        }
        lastFailure = now;
        // An outage is owed only if a heartbeat succeeded meanwhile. If none did, either the gap in the heartbeats is
        // the outage, or another instance was serving.
        owed |= now - uncreditedFrom >= lasting && !Objects.equals(lastBeat, uncreditedSince);
    }

    /** Returns the start of the outage that the next heartbeat must record, or null if there is none. */
    synchronized @Nullable Instant owedSince() {
        return owed ? uncreditedSince : null;
    }

    /** @param credited whether the heartbeat recorded the outage that was owed */
    synchronized void beaten(Instant at, boolean credited, long now) {
        lastBeat = at;
        if (credited) {
            owed = false;
            uncreditedSince = at;
            uncreditedFrom = now;
        }
    }
}
