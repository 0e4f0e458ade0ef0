package skak.store;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.UUID;
import javax.sql.DataSource;

/** Reads a batch of games, the database's time and the state of the heartbeat, in one statement. */
@Singleton
public class GameReader {
    /**
     * The sub-select hides the number of ids from the planner, which would otherwise plan every call afresh. The limit
     * keeps each game a look-up by key, whatever size the table had when the plan was made.
     */
    private static final String STATEMENT = """
            select now(), beat_at, outages, %s
            from service
            cross join unnest((select ?::uuid[])) as wanted(id)
            left join lateral (select * from game where game.id = wanted.id limit 1) as game on true
            where service.id = 1""".formatted(Rows.GAME.names("game.%s"));

    private final DataSource pool;

    GameReader(DataSource pool) {
        this.pool = pool;
    }

    /** Takes at least one id. */
    public Reading read(Collection<UUID> ids) {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(STATEMENT)) {
            statement.setArray(1, connection.createArrayOf("uuid", ids.toArray()));
            try (ResultSet row = statement.executeQuery()) {
                row.next();
                Reading reading = new Reading(
                        requireNonNull(Rows.time(row, "now")), Rows.time(row, "beat_at"), row.getInt("outages"));
                do {
                    addGame(row, reading);
                } while (row.next());
                return reading;
            }
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    private static void addGame(ResultSet row, Reading reading) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        if (id == null) {
            return;
        }
        try {
            reading.add(Rows.game(row).toGame());
        } catch (RuntimeException unreadable) {
            reading.addUnreadable(id, unreadable);
        }
    }
}
