package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import skak.engine.outbox.WebhookEntity;
import skak.engine.store.Change;
import skak.game.Event;
import skak.game.Game;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.clock.Moment;

/** The jobs of one batch that concern one game. Each job is decided on the state that the previous job left. */
final class GameJobs {
    final UUID gameId;
    /** Whether the jobs are on a worker thread, which can afford a search for a mate. */
    boolean maySearch;

    final List<Job> jobs;
    private @Nullable Game decided;
    private @Nullable Change change;

    private GameJobs(List<Job> jobs) {
        this.gameId = jobs.get(0).gameId;
        this.jobs = jobs;
    }

    static List<GameJobs> group(List<Job> jobs) {
        Map<UUID, List<Job>> byGame = new TreeMap<>();
        for (Job job : jobs) {
            byGame.computeIfAbsent(job.gameId, id -> new ArrayList<>()).add(job);
        }
        return byGame.values().stream().map(GameJobs::new).toList();
    }

    /** Decides all the jobs from scratch. Returns true if that produces a change to store. */
    boolean decide(@Nullable Game stored, Moment moment, BiFunction<Game, List<Event>, List<WebhookEntity>> webhooks)
            throws Job.SearchNeededException {
        Game game = stored;
        List<Event> events = new ArrayList<>();
        Instant judgedAt = moment.now();
        for (Job job : jobs) {
            Ruling ruling = job.decide(game, moment, maySearch);
            if (ruling != null) {
                judgedAt = job.judgedAt().isBefore(judgedAt) ? job.judgedAt() : judgedAt;
                game = ruling.game();
                events.addAll(ruling.events());
            }
        }
        decided = game;
        change = game == null || events.isEmpty()
                ? null
                : new Change(
                        new Snapshot(game, moment),
                        events,
                        webhooks.apply(game, events),
                        judgedAt.plus(Change.WRITE_TIMEOUT));
        return change != null;
    }

    /**
     * Like {@link #decide}, on a copy of the game and at an estimated time. The jobs do not keep that time for a later
     * decision. Jobs that have lost a race must keep their earlier time, so they are not decided here.
     */
    boolean decideOnCopy(Game copy, Moment estimate, BiFunction<Game, List<Event>, List<WebhookEntity>> webhooks)
            throws Job.SearchNeededException {
        if (jobs.stream().anyMatch(job -> job.lostRaces > 0)) {
            return false;
        }
        try {
            return decide(copy, estimate, webhooks);
        } finally {
            jobs.forEach(Job::forgetTime);
        }
    }

    /** Returns the game as the last decision left it, or empty if it does not exist. */
    Optional<Game> game() {
        return Optional.ofNullable(decided);
    }

    Change change() {
        return requireNonNull(change);
    }

    void reply() {
        jobs.forEach(Job::reply);
    }

    void fail(Throwable failure) {
        jobs.forEach(job -> job.fail(failure));
    }
}
