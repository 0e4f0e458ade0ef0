package skak.store;

import static java.util.Objects.requireNonNull;

import io.quarkus.datasource.runtime.DataSourcesRuntimeConfig;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import skak.config.SkakConfig;

/** Hints between instances that games have changed, by PostgreSQL's NOTIFY. A hint may be lost. */
@ApplicationScoped
public class ChangeNotifications {
    /** Keeps a payload under PostgreSQL's limit of 8,000 bytes. */
    private static final int HINTS_PER_PAYLOAD = 50;

    private static final int WAIT_MS = 250;
    private static final int WAITS_PER_SESSION = 40;

    /** Starts each payload, so that an instance can ignore its own. */
    private final String sender = UUID.randomUUID().toString();

    private final DataSource pool;
    private final Optional<String> direct;
    private final Properties login;

    ChangeNotifications(DataSource pool, SkakConfig config, DataSourcesRuntimeConfig databases) {
        this.pool = pool;
        this.direct = config.listenJdbcUrl();
        this.login = DirectLogin.of(databases, Map.of("socketTimeout", "5"));
    }

    /** Never part of a game's commit: NOTIFY holds a lock of the whole cluster until its transaction is flushed. */
    public void send(List<Hint> hints) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement notify = connection.prepareStatement("select pg_notify('skak', ?)")) {
            for (int from = 0; from < hints.size(); from += HINTS_PER_PAYLOAD) {
                StringJoiner payload = new StringJoiner(" ").add(sender);
                hints.subList(from, Math.min(hints.size(), from + HINTS_PER_PAYLOAD))
                        .forEach(hint -> payload.add(hint.text()));
                notify.setString(1, payload.toString());
                notify.execute();
            }
        }
    }

    /**
     * Passes on other instances' hints until told to stop, or until the connection is lost.
     *
     * @return false, at once, if it cannot listen because a pooler is in the way
     */
    public boolean listen(Consumer<Hint> changed, BooleanSupplier stop) throws SQLException {

        try (Connection connection = direct.isEmpty() ? pool.getConnection() : connectTo(direct.get());
                Statement statement = connection.createStatement()) {
            if (direct.isEmpty() && leadsToPooler(connection)) {
                return false;
            }
            for (int waits = 0; !stop.getAsBoolean(); waits = (waits + 1) % WAITS_PER_SESSION) {
                if (waits == 0) {
                    // Repeated now and then, which shows up a connection that has died in silence.
                    statement.execute("listen skak");
                }
                for (PGNotification hint : connection.unwrap(PGConnection.class).getNotifications(WAIT_MS)) {
                    if (!hint.getParameter().startsWith(sender)) {
                        Stream.of(hint.getParameter().split(" "))
                                .skip(1)
                                .map(Hint::parse)
                                .forEach(changed);
                    }
                }
            }
            return true;
        }
    }

    /**
     * LISTEN belongs to a session. A pooler would lend that session to our other connections, where its hints would pile
     * up unread. It shows itself by announcing a process id that is not the server's.
     */
    private static boolean leadsToPooler(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet server = statement.executeQuery("select pg_backend_pid()")) {
            server.next();
            return server.getInt(1) != connection.unwrap(PGConnection.class).getBackendPID();
        }
    }

    private Connection connectTo(String url) throws SQLException {
        // The driver's own complaint would quote the URL, with any password in it.
        if (Driver.parseURL(url, null) == null) {
            throw new SQLException("SKAK_LISTEN_JDBC_URL must be like jdbc:postgresql://host:5432/database");
        }

        return requireNonNull(new Driver().connect(url, login));
    }
}
