package skak.store;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Hints between instances that games have changed, by PostgreSQL's NOTIFY. A hint may be lost. */
@ApplicationScoped
public class Notifications {
    /** Keeps a payload under PostgreSQL's limit of 8,000 bytes. */
    private static final int IDS_PER_PAYLOAD = 200;

    private static final int WAIT_MS = 250;
    private static final int WAITS_PER_SESSION = 40;

    /** Starts each payload, so that an instance can ignore its own. */
    private final String sender = UUID.randomUUID().toString();

    private final DataSource pool;
    private final Config config;

    Notifications(DataSource pool, Config config) {
        this.config = config;
        this.pool = pool;
    }

    /** Never part of a game's commit: NOTIFY holds a lock of the whole cluster until its transaction is flushed. */
    public void send(List<UUID> ids) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement notify = connection.prepareStatement("select pg_notify('skak', ?)")) {
            for (int from = 0; from < ids.size(); from += IDS_PER_PAYLOAD) {
                StringJoiner payload = new StringJoiner(" ").add(sender);
                ids.subList(from, Math.min(ids.size(), from + IDS_PER_PAYLOAD))
                        .forEach(id -> payload.add(id.toString()));
                notify.setString(1, payload.toString());
                notify.execute();
            }
        }
    }

    /** Passes on other instances' hints until told to stop, or until the connection is lost. */
    public void listen(Consumer<UUID> changed, BooleanSupplier stop) throws SQLException {
        try (Connection connection = connectToListen();
                Statement statement = connection.createStatement()) {
            for (int waits = 0; !stop.getAsBoolean(); waits = (waits + 1) % WAITS_PER_SESSION) {
                if (waits == 0) {
                    // Repeated now and then, which shows up a connection that has died in silence.
                    statement.execute("listen skak");
                }
                for (PGNotification hint : connection.unwrap(PGConnection.class).getNotifications(WAIT_MS)) {
                    if (!hint.getParameter().startsWith(sender)) {
                        Stream.of(hint.getParameter().split(" "))
                                .skip(1)
                                .map(UUID::fromString)
                                .forEach(changed);
                    }
                }
            }
        }
    }

    /** LISTEN belongs to a session, and so does not pass a pooler that shares sessions out by the transaction. */
    private Connection connectToListen() throws SQLException {
        Optional<String> direct = config.getOptionalValue("skak.listen-jdbc-url", String.class);
        if (direct.isEmpty()) {
            return pool.getConnection();
        }
        Properties login = new Properties();
        config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(user -> login.put("user", user));
        config.getOptionalValue("quarkus.datasource.password", String.class)
                .ifPresent(password -> login.put("password", password));
        login.put("socketTimeout", "5");
        Connection connection = new org.postgresql.Driver().connect(direct.get(), login);
        if (connection == null) {
            throw new SQLException("SKAK_LISTEN_JDBC_URL must start with jdbc:postgresql://");
        }
        return connection;
    }
}
