package skak.play.live;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.play.desk.Commits;
import skak.play.desk.Heartbeat;
import skak.routine.Routine;
import skak.store.GameRepository;
import skak.store.Notifications;

/**
 * Brings changes to the watchers: this instance's at once, other instances' by notification, and any that were missed
 * by a poll. Only the poll has to work.
 */
@Singleton
class WakeUps {
    private static final Logger LOG = Logger.getLogger(WakeUps.class);
    private static final int MOST_UNSENT = 10_000;
    /** Under load each notification carries all that was committed during this pause. */
    private static final Duration SENDING_PAUSE = Duration.ofMillis(10);

    private final BlockingQueue<UUID> unsent = new ArrayBlockingQueue<>(MOST_UNSENT);
    private final Routine sender = new Routine("notifier", SENDING_PAUSE, this::send);
    private final Routine listener = new Routine("listener", Duration.ZERO, this::listen);
    private final Routine poll = new Routine("watchers' poll", Duration.ofSeconds(1), this::poll);
    private final Watchers watchers;
    private final Notifications notifications;
    private final GameRepository games;
    private final Heartbeat heartbeat;

    WakeUps(Watchers watchers, Notifications notifications, GameRepository games, Heartbeat heartbeat) {
        this.heartbeat = heartbeat;
        this.watchers = watchers;
        this.notifications = notifications;
        this.games = games;
    }

    void start(@Observes StartupEvent event, Commits commits) {
        commits.listen((snapshot, events) -> {
            watchers.show(snapshot);
            // Nobody can be watching a game that is only just created.
            if (snapshot.game().version() > 1) {
                unsent.offer(snapshot.game().id());
            }
        });
        List.of(sender, listener, poll).forEach(Routine::start);
    }

    void stop(@Observes ShutdownEvent event) {
        List.of(sender, listener, poll).forEach(Routine::close);
    }

    private void send() throws InterruptedException, SQLException {
        UUID first = unsent.poll(250, TimeUnit.MILLISECONDS);
        if (first != null) {
            List<UUID> ids = new ArrayList<>(List.of(first));
            unsent.drainTo(ids);
            notifications.send(ids);
        }
    }

    private void listen() throws SQLException {
        if (!notifications.listen(id -> watchers.catchUp(id, Integer.MAX_VALUE, 0), listener::isStopping)) {
            LOG.info("A pooler is in front of the database, so other instances' moves take up to a second to reach"
                    + " watchers here. SKAK_LISTEN_JDBC_URL makes that immediate.");
            listener.retire();
        }
    }

    private void poll() {
        List<UUID> watched = watchers.games();
        if (!watched.isEmpty()) {
            games.versions(watched).forEach((id, version) -> watchers.catchUp(id, version, heartbeat.outageCount()));
        }
    }
}
