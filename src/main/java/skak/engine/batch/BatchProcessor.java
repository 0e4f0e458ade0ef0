package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import skak.concurrent.Backoff;
import skak.concurrent.Tenant;
import skak.concurrent.Workers;
import skak.engine.outbox.Outbox;
import skak.engine.store.BatchReading;
import skak.engine.store.Change;
import skak.engine.store.GameReader;
import skak.engine.store.GameWriter;
import skak.engine.store.GameWriter.Written;
import skak.error.DatabaseFailure;
import skak.error.RequestException;
import skak.game.Game;
import skak.game.clock.Moment;

/** Processes a batch: it reads the games at most once, has the referee decide, commits, and only then answers. */
@Singleton
class BatchProcessor {
    private static final Logger LOG = Logger.getLogger(BatchProcessor.class);

    private final RecentGames recent = new RecentGames();
    private final Workers workers;
    private final JobQueue queue;
    private final KnownSeats seats;
    private final GameReader reader;
    private final GameWriter writer;
    private final Heartbeat heartbeat;
    private final Outbox outbox;
    private final Event<Change.Committed> commits;

    BatchProcessor(
            Workers workers,
            JobQueue queue,
            KnownSeats seats,
            GameReader reader,
            GameWriter writer,
            Heartbeat heartbeat,
            Outbox outbox,
            Event<Change.Committed> commits) {
        this.workers = workers;
        this.queue = queue;
        this.seats = seats;
        this.reader = reader;
        this.writer = writer;
        this.heartbeat = heartbeat;
        this.outbox = outbox;
        this.commits = commits;
    }

    void settle(List<Job> jobs) {
        // A batch of one job means that the instance is not busy, so its game is always read.
        Moment moment = jobs.size() > 1 ? recent.moment(System.nanoTime()) : null;
        List<GameJobs> changed = new ArrayList<>();
        List<GameJobs> toRead = new ArrayList<>();
        for (GameJobs game : GameJobs.group(jobs)) {
            (moment != null && changesCopy(game, moment) ? changed : toRead).add(game);
        }
        changed.addAll(decide(toRead));
        store(changed);
    }

    /**
     * Decides a game's jobs on this instance's copy of the game, if there is one. Returns true if that produces a
     * change to store.
     */
    private boolean changesCopy(GameJobs jobs, Moment moment) {
        Game copy = recent.find(jobs.gameId, moment);
        try {
            return copy != null && jobs.decideOnCopy(copy, moment, outbox::messagesFor);
        } catch (Job.SearchNeededException | RuntimeException leftToTheReading) {
            return false;
        }
    }

    private void settleGames(List<GameJobs> games) {
        store(decide(games));
    }

    private void store(List<GameJobs> games) {
        Map<Boolean, List<GameJobs>> changed = games.stream()
                .sorted(Comparator.comparing(jobs -> jobs.gameId))
                .collect(Collectors.partitioningBy(jobs -> jobs.change().isCreation()));
        store(requireNonNull(changed.get(false)), writer::update);
        store(requireNonNull(changed.get(true)), changes -> writer.create(changes, false));
    }

    /**
     * Reads the games and decides their jobs. It answers the jobs of games that do not change, and returns the other
     * games.
     */
    private List<GameJobs> decide(List<GameJobs> games) {
        if (games.isEmpty()) {
            return List.of();
        }
        long asked = System.nanoTime();
        BatchReading reading;
        Moment moment;
        try {
            reading = reader.read(games.stream().map(jobs -> jobs.gameId).toList());
            moment = heartbeat.momentOf(reading);
        } catch (RuntimeException failure) {
            fail(games, failure);
            return List.of();
        }
        // The read may fall in an outage that is not recorded yet. Only a heartbeat on the batch thread can find out.
        if (!heartbeat.isFresh(reading)) {
            if (!games.get(0).maySearch) {
                heartbeat.beat();
            }
            games.forEach(this::queueAgain);
            return List.of();
        }
        if (!games.get(0).maySearch) {
            recent.read(moment, asked, System.nanoTime());
        }
        List<GameJobs> changed = new ArrayList<>();
        for (GameJobs jobs : games) {
            try {
                if (jobs.decide(reading.game(jobs.gameId), moment, outbox::messagesFor)) {
                    changed.add(jobs);
                } else {
                    reply(jobs);
                }
            } catch (Job.SearchNeededException slow) {
                settleApart(
                        jobs, requireNonNull(reading.game(jobs.gameId)).origin().owner() != null);
            } catch (RuntimeException unreadable) {
                jobs.fail(unreadable);
            }
        }
        return changed;
    }

    /** Processes the game's jobs on a worker thread, so that their search for a mate delays no batch. */
    private void settleApart(GameJobs jobs, boolean ofPartner) {
        jobs.maySearch = true;
        // One search at a time for partners' games, and one for all others.
        Tenant tenant = Tenant.player(ofPartner, "mate searches");
        workers.cpu
                .run(tenant, () -> {
                    settleGames(List.of(jobs));
                    return jobs;
                })
                .subscribe()
                .with(settled -> {}, jobs::fail);
    }

    /** Stores the changes, answers the jobs of the stored games, and queues the other jobs again. */
    private void store(List<GameJobs> games, Function<List<Change>, Written> write) {
        if (games.isEmpty()) {
            return;
        }
        Written written;
        try {
            written = write.apply(games.stream().map(GameJobs::change).toList());
        } catch (RuntimeException failure) {
            if (DatabaseFailure.of(failure) == DatabaseFailure.ROLLED_BACK && games.size() > 1) {
                // Retry the games one by one, so that a bad game fails alone.
                games.forEach(jobs -> settleGames(List.of(jobs)));
            } else {
                // The commit may have succeeded, so it must not be retried here.
                fail(games, failure);
            }
            return;
        }
        List<GameJobs> won = games.stream()
                .filter(jobs -> written.stored().contains(jobs.gameId))
                .toList();
        won.forEach(this::reply);
        games.stream().filter(jobs -> !jobs.maySearch).forEach(jobs -> remember(jobs, written));
        try {
            commits.fire(new Change.Committed(won.stream().map(GameJobs::change).toList()));
        } catch (RuntimeException failure) {
            LOG.error("An observer of commits failed", failure);
        }
        for (GameJobs jobs : games) {
            if (written.crowdedOut().contains(jobs.gameId)) {
                jobs.fail(Written.groupFull());
            } else if (!written.stored().contains(jobs.gameId)) {
                queueAgain(jobs);
            }
        }
    }

    private void remember(GameJobs jobs, Written written) {
        if (written.stored().contains(jobs.gameId)) {
            recent.stored(jobs.change());
        } else {
            recent.forget(jobs.gameId);
        }
    }

    /** Remembers the seats before it answers, so that a player's next request already gets a player's priority. */
    private void reply(GameJobs jobs) {
        jobs.game().ifPresent(seats::remember);
        jobs.reply();
    }

    /**
     * Queues the jobs again after a backoff, because the row may be locked. The batch thread never waits for one game.
     */
    private void queueAgain(GameJobs game) {
        for (Job job : game.jobs) {
            Backoff.after(job.lostRaces++).execute(() -> {
                if (!queue.offer(job)) {
                    job.fail(RequestException.busy());
                }
            });
        }
    }

    private void fail(List<GameJobs> games, RuntimeException failure) {
        if (DatabaseFailure.of(failure).isPassing()) {
            heartbeat.batchFailed();
        }
        Throwable reported = DatabaseFailure.forCaller(failure);
        games.forEach(jobs -> jobs.fail(reported));
    }
}
