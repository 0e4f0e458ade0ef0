package skak.play.desk;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import skak.game.Command;
import skak.game.Referee;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.routine.Vital;

/** Takes jobs from any thread without blocking it. An answer comes only once what it shows is committed. */
@Singleton
public class Desk {
    /** One can decide while the other waits for its commit. */
    private static final int CLERKS = 2;

    private static final int LARGEST_BATCH = 256;
    /** A job that has waited longer is refused unread: its caller is better served by a quick retry. */
    public static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    private final Backlog backlog = new Backlog();
    private final List<Thread> threads = new ArrayList<>();
    private final Clerk clerk;
    private final Heartbeat heartbeat;

    Desk(Clerk clerk, Heartbeat heartbeat) {
        this.heartbeat = heartbeat;
        this.clerk = clerk;
    }

    /** The game as it now stands, a fallen flag included. */
    public CompletableFuture<Snapshot> look(UUID id) {
        return submit(id, Urgency.ROUTINE, Command.LOOK);
    }

    public CompletableFuture<Snapshot> submit(UUID id, Urgency urgency, Command command) {
        return enqueue(new Job(id, urgency, (stored, moment) -> {
            if (stored == null) {
                throw RefusedException.noSuchGame();
            }
            return Referee.rule(stored, command, moment);
        }));
    }

    /** Stores the game that {@code opening} gives, or looks at the one that already has this id. */
    public CompletableFuture<Snapshot> open(UUID id, Function<Instant, Ruling> opening) {
        return enqueue(new Job(
                id,
                Urgency.ROUTINE,
                (stored, moment) ->
                        stored == null ? opening.apply(moment.now()) : Referee.rule(stored, Command.LOOK, moment)));
    }

    private CompletableFuture<Snapshot> enqueue(Job job) {
        if (!heartbeat.databaseAnswers()) {
            job.fail(Unavailable.noDatabase());
        } else if (!backlog.offer(job)) {
            job.fail(Unavailable.busy());
        }
        return job.answer;
    }

    void start(@Observes StartupEvent event) {
        for (int number = 1; number <= CLERKS; number++) {
            Thread thread = Vital.thread("clerk " + number, this::serve);
            threads.add(thread);
            thread.start();
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        backlog.close();
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private void serve() {
        try {
            for (List<Job> jobs = backlog.take(LARGEST_BATCH); !jobs.isEmpty(); jobs = backlog.take(LARGEST_BATCH)) {
                clerk.settle(withoutStale(jobs));
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private List<Job> withoutStale(List<Job> jobs) {
        List<Job> fresh = new ArrayList<>(jobs.size());
        for (Job job : jobs) {
            if (!heartbeat.databaseAnswers()) {
                job.fail(Unavailable.noDatabase());
            } else if (job.isOlderThan(LONGEST_WAIT)) {
                job.fail(Unavailable.busy());
            } else {
                fresh.add(job);
            }
        }
        return fresh;
    }
}
