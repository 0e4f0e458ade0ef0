package skak.engine.batch;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import skak.concurrent.BackgroundLoops;
import skak.concurrent.EventLoops;
import skak.concurrent.Tenant;
import skak.database.Database;
import skak.error.RequestException;
import skak.game.Command;
import skak.game.Game;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.identity.Caller;

/**
 * Accepts commands from any thread without blocking. A command is answered only after its result has been committed.
 * Every command is refused if the caller lacks a role that its route requires in the game.
 */
@Singleton
public class CommandQueue {
    private static final int LARGEST_BATCH = 512;

    /** A new game's opening moves are played on the batch thread, so this many of them count as one job. */
    private static final int OPENING_MOVES_PER_JOB = 2;

    private static final Duration LONGEST_START = Duration.ofMinutes(1);

    private final JobQueue queue;
    private final BatchProcessor processor;
    private final Heartbeat heartbeat;
    private final KnownSeats seats;
    private final Database database;

    CommandQueue(JobQueue queue, BatchProcessor processor, Heartbeat heartbeat, KnownSeats seats, Database database) {
        this.database = database;
        this.queue = queue;
        this.processor = processor;
        this.heartbeat = heartbeat;
        this.seats = seats;
    }

    /** Returns the game's current state. If its flag has fallen, that is stored first. */
    public Uni<Snapshot> look(UUID id, Caller caller) {
        return submit(id, caller, " reads", game -> Command.LOOK);
    }

    /** Like {@link #look}, for one of the service's background loops. Each loop is its own tenant in the queue. */
    public Uni<Snapshot> lookFor(String chore, UUID id) {
        return enqueue(() -> new Job(id, Tenant.trusted(chore), game -> Command.LOOK, CommandQueue::refuseMissing));
    }

    /** Has the referee rule on the command that {@code request} returns for the game. */
    public Uni<Snapshot> submit(UUID id, Caller caller, Function<Game, Command> request) {
        return submit(id, caller, " commands", request);
    }

    /** Stores the game that {@code opening} returns. If a game with this id exists, it returns that game instead. */
    public Uni<Snapshot> open(UUID id, Caller caller, int openingPly, Function<Instant, Ruling> opening) {
        return enqueue(() -> {
            Job job = new Job(id, seats.tenantOf(id, caller, " creations"), game -> Command.LOOK, opening);
            job.weight += openingPly / OPENING_MOVES_PER_JOB;
            return job;
        });
    }

    /**
     * Starts the one batch thread. A second thread would overlap the commits, but it makes the batches smaller and
     * gains nothing.
     */
    void start(@Observes @Priority(1) StartupEvent event, BackgroundLoops loops) {
        loops.start("batch thread", Duration.ZERO, () -> {
            List<Job> jobs = queue.take(LARGEST_BATCH, heartbeat.untilDue());
            heartbeat.beatIfDue();
            processor.settle(jobs.stream().filter(this::isStillWanted).toList());
        });
        long giveUp = System.nanoTime() + LONGEST_START.toNanos();
        while (!database.isAvailable()) {
            if (loops.stopsWithin(Duration.ofMillis(5)) || System.nanoTime() - giveUp > 0) {
                throw new ConfigurationException("The database has taken no write for a minute, for the reason above.");
            }
        }
    }

    void stop(@Observes @Priority(1) ShutdownEvent event) throws InterruptedException {
        queue.close().forEach(job -> job.fail(RequestException.busy()));
    }

    private Uni<Snapshot> submit(UUID id, Caller caller, String kind, Function<Game, Command> request) {
        Function<Game, Command> ifAllowed = game -> {
            caller.requireRolesIn(game);
            return request.apply(game);
        };
        return enqueue(() -> {
            Job job = new Job(id, seats.tenantOf(id, caller, kind), ifAllowed, CommandQueue::refuseMissing);
            // The game's id is part of the key, because one token may play many games at once.
            job.seat = job.tenant.priority().isPlayer() ? caller.credentialHash() + id : null;
            return job;
        });
    }

    private Uni<Snapshot> enqueue(Supplier<Job> wanted) {
        return EventLoops.resumeAfter(() -> {
            Job job = wanted.get();
            if (!database.isAvailable()) {
                job.fail(RequestException.noDatabase());
            } else if (!queue.offer(job)) {
                turnAway(job);
            }
            return job.answer;
        });
    }

    private static Ruling refuseMissing(Instant now) {
        throw RequestException.noSuchGame();
    }

    private boolean isStillWanted(Job job) {
        if (!database.isAvailable()) {
            job.fail(RequestException.noDatabase());
        } else if (job.isStale(heartbeat.policy.threshold())) {
            turnAway(job);
        }
        return !job.answer.isDone();
    }

    /**
     * Refuses a job with 503. A job that has lost races was only waiting for its own game's row, so it is no sign of an
     * outage.
     */
    private void turnAway(Job job) {
        if (job.tenant.priority() == Tenant.Priority.PARTNERS_PLAYER && job.lostRaces == 0) {
            heartbeat.playerTurnedAway();
        }
        job.fail(RequestException.busy());
    }
}
