package skak.play.watch;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import skak.concurrent.BackgroundLoops;
import skak.concurrent.Queues;
import skak.play.batch.CommandQueue;
import skak.play.batch.Committed;
import skak.play.batch.Heartbeat;
import skak.play.lobby.ChallengesChanged;
import skak.player.Challenge;
import skak.store.ChangeNotifications;
import skak.store.Hint;
import skak.store.game.Change;
import skak.store.game.GameRepository;

/**
 * Brings changes to the watchers: this instance's at once, other instances' by notification, and any that were missed
 * by a poll. Only the poll has to work.
 */
@Singleton
class ChangeRelay {
    private static final Logger LOG = Logger.getLogger(ChangeRelay.class);
    private static final int MOST_UNSENT = 10_000;
    /** Under load each notification carries all that was committed during this pause. */
    private static final Duration SENDING_PAUSE = Duration.ofMillis(10);

    private final BlockingQueue<Hint> unsent = new ArrayBlockingQueue<>(MOST_UNSENT);

    /** The games that are being read again, each with the number of hints since that began. */
    private final Map<UUID, Integer> rereading = new ConcurrentHashMap<>();

    private final WatcherRegistry watchers;
    private final ChangeNotifications notifications;
    private final GameRepository games;
    private final Heartbeat heartbeat;
    private final CommandQueue commands;
    private final FeedLoader feeds;

    ChangeRelay(
            WatcherRegistry watchers,
            ChangeNotifications notifications,
            GameRepository games,
            Heartbeat heartbeat,
            CommandQueue commands,
            FeedLoader feeds) {
        this.commands = commands;
        this.feeds = feeds;
        this.heartbeat = heartbeat;
        this.watchers = watchers;
        this.notifications = notifications;
        this.games = games;
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops) {
        loops.start("notifier", SENDING_PAUSE, this::send);
        loops.start("listener", Duration.ZERO, () -> listen(loops));
        loops.start("watchers' poll", Duration.ofSeconds(1), this::poll);
    }

    void relay(@Observes Committed committed) {
        for (Change change : committed.changes()) {
            Hint hint = Hint.of(change.snapshot().game());
            watchers.show(hint, change.snapshot());
            // Only a feed can be waiting for a game that is just created.
            if (!change.isCreation() || !hint.feeds().isEmpty()) {
                unsent.offer(hint);
            }
        }
    }

    void relay(@Observes ChallengesChanged changed) {
        for (Challenge challenge : changed.challenges()) {
            Hint hint = Hint.of(challenge);
            watchers.show(hint, challenge);
            unsent.offer(hint);
        }
    }

    private void send() throws InterruptedException, SQLException {
        List<Hint> hints = Queues.takeSome(unsent, MOST_UNSENT);
        if (!hints.isEmpty()) {
            notifications.send(hints);
        }
    }

    private void listen(BackgroundLoops loops) throws SQLException {
        if (!notifications.listen(this::follow, () -> loops.stopsWithin(Duration.ZERO))) {
            LOG.info("A pooler is in front of the database, so other instances' moves take up to a second to reach"
                    + " watchers here. SKAK_LISTEN_JDBC_URL makes that immediate.");
            loops.rest(Duration.ofDays(365));
        }
    }

    private void follow(Hint hint) {
        if (!watchers.isWatched(hint)) {
            return;
        }
        if (hint.ofChallenge()) {
            feeds.rereadChallenge(hint.id());
        } else {
            reread(hint.id());
        }
    }

    private void poll() {
        if (!heartbeat.isBeating()) {
            return;
        }
        Map<UUID, WatchedGame> watched = watchers.games.all();
        Map<UUID, Integer> versions = watched.isEmpty() ? Map.of() : games.versions(List.copyOf(watched.keySet()));
        watched.forEach((id, game) -> {
            Integer version = versions.get(id);
            if (version == null) {
                game.dismiss();
            } else if (game.isBehind(version, heartbeat.outageCount())) {
                reread(id);
            }
            game.setAlarm();
        });
        feeds.poll();
    }

    /** Hints that come during a reading cause one more. A failed one is left to the poll. */
    private void reread(UUID id) {
        if (rereading.merge(id, 1, Integer::sum) == 1) {
            commands.lookFor("watchers", id)
                    .eventually(() -> {
                        if (requireNonNull(rereading.remove(id)) > 1) {
                            reread(id);
                        }
                    })
                    .subscribe()
                    .with(read -> watchers.show(Hint.of(read.game()), read), failure -> {});
        }
    }
}
