package skak.watch;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import skak.concurrent.BackgroundLoops;
import skak.config.SkakConfig;
import skak.database.DirectConnections;
import skak.http.ParamConverters;

/**
 * Tells other instances which items have changed, with PostgreSQL's NOTIFY. Notifications may be lost. A payload starts
 * with its sender's id, and then has one word per item that lists the item's topics, such as {@code game:ID,group:ID}.
 * A payload with no items is a greeting, which {@link Peers} needs.
 */
@Singleton
class Notifications {
    private static final Logger LOG = Logger.getLogger(Notifications.class);
    private static final int MOST_UNSENT = 10_000;

    /** Leaves room for one more word under PostgreSQL's limit of 8,000 bytes. */
    private static final int FULL_PAYLOAD = 7000;

    /** Under load, each payload carries everything that was committed during this pause. */
    private static final Duration SENDING_PAUSE = Duration.ofMillis(10);

    private static final int WAIT_MS = 250;
    private static final int WAITS_PER_SESSION = 40;
    private static final Map<String, String> TIMEOUTS = Map.of("connectTimeout", "2", "socketTimeout", "5");

    private final String sender = UUID.randomUUID().toString();
    private final BlockingQueue<List<Topic>> unsent = new ArrayBlockingQueue<>(MOST_UNSENT);
    private final Peers peers = new Peers(System.nanoTime());
    private final DataSource pool;
    private final DirectConnections connections;
    private final BackgroundLoops loops;
    private final Optional<String> pastPooler;
    private long greetingDue = System.nanoTime();

    Notifications(DataSource pool, DirectConnections connections, BackgroundLoops loops, SkakConfig config) {
        this.pool = pool;
        this.connections = connections;
        this.loops = loops;
        this.pastPooler = config.listenJdbcUrl();
    }

    void send(List<Topic> topicsOfItem) {
        if (!peers.isAlone(System.nanoTime())) {
            unsent.offer(topicsOfItem);
        }
    }

    /**
     * Starts to send notifications, and to pass on those of other instances. A word that names an unknown kind is
     * ignored.
     */
    void start(Map<String, Topic.Kind> kinds, Consumer<List<List<Topic>>> changed) {
        loops.start("notifier", SENDING_PAUSE, this::sendWaiting);
        loops.start("listener", Duration.ZERO, () -> listen(kinds, changed));
    }

    /**
     * Sends outside any game's transaction, because NOTIFY holds a cluster-wide lock until its transaction is flushed.
     */
    private void sendWaiting() throws InterruptedException, SQLException {
        List<Topic> first = unsent.poll(WAIT_MS, TimeUnit.MILLISECONDS);
        if (first == null && System.nanoTime() - greetingDue < 0) {
            return;
        }

        Queue<List<Topic>> items = new ArrayDeque<>(List.of(requireNonNullElse(first, List.of())));
        unsent.drainTo(items);
        try (Connection connection = pool.getConnection();
                PreparedStatement notify = connection.prepareStatement("select pg_notify('skak_topics', ?)")) {
            while (!items.isEmpty()) {
                StringBuilder payload = new StringBuilder(sender);
                while (!items.isEmpty() && payload.length() < FULL_PAYLOAD) {
                    char separator = ' ';
                    for (Topic topic : items.remove()) {
                        payload.append(separator)
                                .append(topic.kind().name())
                                .append(':')
                                .append(topic.id());
                        separator = ',';
                    }
                }
                notify.setString(1, payload.toString());
                notify.execute();
            }
        }
        greetingDue = System.nanoTime() + Peers.GREETING_INTERVAL.toNanos();
    }

    /**
     * Listens on a connection outside the pool. A pooled connection would go on collecting notifications that nobody
     * reads.
     */
    private void listen(Map<String, Topic.Kind> kinds, Consumer<List<List<Topic>>> changed) throws SQLException {
        try (Connection connection = pastPooler.isEmpty()
                        ? connections.open(TIMEOUTS)
                        : connections.open("SKAK_LISTEN_JDBC_URL", pastPooler.get(), TIMEOUTS);
                Statement statement = connection.createStatement()) {
            PGConnection session = connection.unwrap(PGConnection.class);
            boolean direct = pastPooler.isPresent() || !leadsToPooler(statement, session);
            for (int waits = 0; direct && !loops.stopsWithin(Duration.ZERO); waits = (waits + 1) % WAITS_PER_SESSION) {
                if (waits == 0) {
                    // Repeating the statement now and then reveals a connection that has died silently.
                    statement.execute("listen skak_topics");
                }
                List<String> payloads = Stream.of(session.getNotifications(WAIT_MS))
                        .map(PGNotification::getParameter)
                        .toList();
                payloads.forEach(payload -> peers.heard(payload.startsWith(sender), System.nanoTime()));
                changed.accept(payloads.stream()
                        .filter(payload -> !payload.startsWith(sender))
                        .flatMap(payload -> Stream.of(payload.split(" ")).skip(1))
                        .map(word -> parse(word, kinds))
                        .filter(topics -> !topics.isEmpty())
                        .toList());
            }
        }
        // The loop ends only at shutdown or behind a pooler, and neither is a reason to reconnect.
        loops.rest(Duration.ofDays(365));
    }

    /**
     * Detects a pooler, which announces a process id that is not the server's. LISTEN belongs to a session, and a
     * pooler would lend that session to our other connections, where its notifications would pile up unread.
     */
    private static boolean leadsToPooler(Statement statement, PGConnection session) throws SQLException {
        try (ResultSet server = statement.executeQuery("select pg_backend_pid()")) {
            server.next();
            if (server.getInt(1) == session.getBackendPID()) {
                return false;
            }
        }
        LOG.info("A pooler is in front of the database, so other instances' moves take up to a second to reach"
                + " watchers here. SKAK_LISTEN_JDBC_URL makes that immediate.");
        return true;
    }

    /** Returns the topics in a word, or an empty list if the word is malformed. */
    private static List<Topic> parse(String word, Map<String, Topic.Kind> kinds) {
        List<Topic> topics = new ArrayList<>();
        for (String topic : word.split(",", -1)) {
            String[] parts = topic.split(":", 2);
            Topic.Kind kind = kinds.get(parts[0]);
            if (kind == null || parts.length < 2) {
                return List.of();
            }
            topics.add(kind.of(ParamConverters.id(parts[1])));
        }
        return topics;
    }
}
