package skak.play.desk;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.clock.Moment;
import skak.store.Change;

/** One request about one game, from its arrival at the desk to its answer. Only one thread holds it at a time. */
final class Job {
    /** What a job does with the stored game, or with the lack of one. It may run again after a lost race. */
    @FunctionalInterface
    interface Step {
        Ruling take(@Nullable Game stored, Moment moment);
    }

    final UUID gameId;
    final Urgency urgency;
    final CompletableFuture<Snapshot> answer = new CompletableFuture<>();

    private final Step step;
    private final long arrivedNanos = System.nanoTime();
    private @Nullable Instant firstJudgedAt;
    private int firstJudgedPly;
    private Runnable reply = () -> {};

    Job(UUID gameId, Urgency urgency, Step step) {
        this.gameId = gameId;
        this.urgency = urgency;
        this.step = step;
    }

    boolean isOlderThan(Duration age) {
        return System.nanoTime() - arrivedNanos > age.toNanos();
    }

    /** Decides, and keeps the answer back until {@link #reply}. Null if there is no game to show for it. */
    @Nullable
    Ruling decide(@Nullable Game stored, Moment read) {
        Moment moment = momentFor(stored, read);
        try {
            Ruling ruling = step.take(stored, moment);
            Snapshot snapshot = new Snapshot(ruling.game(), moment);
            Refusal refusal = ruling.refusal();
            reply = refusal == null
                    ? () -> answer.complete(snapshot)
                    : () -> fail(new RefusedException(refusal, snapshot));
            return ruling;
        } catch (RuntimeException failure) {
            reply = () -> fail(failure);
            return null;
        }
    }

    /** The time that its last decision went by. */
    Instant judgedAt() {
        return requireNonNull(firstJudgedAt);
    }

    void reply() {
        reply.run();
    }

    void fail(Throwable failure) {
        answer.completeExceptionally(failure);
    }

    /**
     * While the ply is the same the first reading of the time counts, as losing a race must not make a move late. After
     * a stall it does not, as the opponent would pay for that.
     */
    private Moment momentFor(@Nullable Game stored, Moment read) {
        int ply = stored == null ? -1 : stored.board().ply();
        if (firstJudgedAt == null
                || ply != firstJudgedPly
                || !read.now().isBefore(firstJudgedAt.plus(Change.SHELF_LIFE))) {
            firstJudgedAt = read.now();
            firstJudgedPly = ply;
        }
        return read.at(firstJudgedAt);
    }
}
