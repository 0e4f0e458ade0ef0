package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.concurrent.Arrival;
import skak.concurrent.Tenant;
import skak.engine.store.Change;
import skak.game.Command;
import skak.game.Game;
import skak.game.Referee;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.clock.Moment;

/** One request about one game, from its arrival in the queue to its answer. Only one thread holds it at a time. */
final class Job {
    final UUID gameId;

    final CompletableFuture<Snapshot> answer = new CompletableFuture<>();

    Tenant tenant;

    /** For a player's job, a key that identifies its seat. Null for other jobs. */
    @Nullable
    String seat;

    int lostRaces;

    /** How many ordinary jobs it counts as in a batch. */
    int weight = 1;

    private final Function<Game, Command> command;
    private final Function<Instant, Ruling> ifMissing;
    private final Arrival arrival = Arrival.now();
    private @Nullable Instant firstJudgedAt;
    private int firstJudgedPly;
    private Runnable reply = () -> {};

    /**
     * The functions run on the batch thread or a worker, and run again after a lost race, so they must be quick and have no side
     * effects.
     */
    Job(UUID gameId, Tenant tenant, Function<Game, Command> command, Function<Instant, Ruling> ifMissing) {
        this.gameId = gameId;
        this.tenant = tenant;
        this.command = command;
        this.ifMissing = ifMissing;
    }

    /**
     * Whether the job has waited too long. A player's job may wait up to the outage threshold. Other callers are better
     * served by a quick retry.
     */
    boolean isStale(Duration outageThreshold) {
        boolean patient = seat != null && lostRaces == 0;
        return patient ? arrival.isOlderThan(outageThreshold) : arrival.isStale();
    }

    /**
     * Decides the job, but holds its answer back until {@link #reply}. Returns null if the job failed without a ruling.
     */
    @Nullable
    Ruling decide(@Nullable Game stored, Moment read, boolean maySearch) throws SearchNeededException {
        Moment moment = momentFor(stored, read);
        try {
            Ruling ruling = stored == null ? ifMissing.apply(moment.now()) : rule(stored, moment, maySearch);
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

    /** Returns the time that its last decision was based on. */
    Instant judgedAt() {
        return requireNonNull(firstJudgedAt);
    }

    void forgetTime() {
        firstJudgedAt = null;
    }

    void reply() {
        reply.run();
    }

    void fail(Throwable failure) {
        answer.completeExceptionally(failure);
    }

    private Ruling rule(Game game, Moment moment, boolean maySearch) throws SearchNeededException {
        Command asked = command.apply(game);
        if (!maySearch && Referee.needsSearch(game, asked, moment)) {
            throw new SearchNeededException();
        }
        return Referee.rule(game, asked, moment);
    }

    /**
     * Returns the time to judge by. While the ply is unchanged, the job keeps the time of its first decision, so that
     * losing a race cannot make a move late. After a stall it takes the new time, because the opponent would otherwise
     * be charged for the stall.
     */
    private Moment momentFor(@Nullable Game stored, Moment read) {
        int ply = stored == null ? -1 : stored.board().ply();
        if (firstJudgedAt == null
                || ply != firstJudgedPly
                || !read.now().isBefore(firstJudgedAt.plus(Change.WRITE_TIMEOUT))) {
            firstJudgedAt = read.now();
            firstJudgedPly = ply;
        }
        return read.at(firstJudgedAt);
    }

    /** Thrown if the ruling needs a search for a mate, which would delay the batch. */
    static final class SearchNeededException extends Exception {}
}
