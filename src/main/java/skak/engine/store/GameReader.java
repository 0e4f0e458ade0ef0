package skak.engine.store;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import skak.database.ServiceRepository;
import skak.game.Game;
import skak.identity.PlayerRepository;

/** Reads a batch of games, the database's time and the state of the heartbeat, in one statement. */
@Singleton
public class GameReader {
    private static final Columns<SetupColumns> SETUP = new Columns<>(SetupColumns.class);
    private static final Columns<StateColumns> STATE = new Columns<>(StateColumns.class);
    private static final int ID = 4;

    /**
     * The sub-select hides the number of ids from the planner, which would otherwise plan every call again. The limit
     * forces a lookup by key for each game.
     */
    private static final String STATEMENT =
            """
            select now(), beat_at, outage_count, game.id, %s, %s
            from service
            cross join unnest((select ?::uuid[])) as wanted(id)
            left join lateral (select * from game where game.id = wanted.id limit 1) as game on true
            where service.id = 1 and service.format = %d""".formatted(SETUP.names("game.%s"), STATE.names("game.%s"), ServiceRepository.FORMAT);

    private final DataSource pool;
    private final PlayerRepository players;

    GameReader(DataSource pool, PlayerRepository players) {
        this.players = players;
        this.pool = pool;
    }

    /** Needs at least one id. */
    public BatchReading read(Collection<UUID> ids) {
        List<Game> withPlayerTokens = new ArrayList<>();
        BatchReading reading = readRows(ids, withPlayerTokens);
        if (!withPlayerTokens.isEmpty()) {
            endSeatTokens(withPlayerTokens).forEach(game -> reading.games().put(game.id(), () -> game));
        }
        return reading;
    }

    /**
     * Revokes the seat tokens that were obtained with a player token that has since been revoked. Few games have such a
     * seat, so this is a separate query.
     */
    private List<Game> endSeatTokens(List<Game> games) {
        Map<UUID, Integer> ended = players.endedTokens(
                games.stream().flatMap(game -> game.players().stream()).collect(Collectors.toSet()));
        return games.stream().map(game -> game.afterEndOfTokens(ended)).toList();
    }

    private BatchReading readRows(Collection<UUID> ids, List<Game> withPlayerTokens) {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(STATEMENT)) {
            statement.setArray(1, connection.createArrayOf("uuid", ids.toArray()));
            try (ResultSet row = statement.executeQuery()) {
                if (!row.next()) {
                    throw ServiceRepository.superseded();
                }
                OffsetDateTime beat = row.getObject(2, OffsetDateTime.class);
                BatchReading reading = new BatchReading(
                        row.getObject(1, OffsetDateTime.class).toInstant().truncatedTo(ChronoUnit.MILLIS),
                        beat == null ? null : beat.toInstant(),
                        row.getInt(3),
                        new HashMap<>());
                do {
                    if (row.getObject(ID) instanceof UUID id) {
                        reading.games().put(id, game(id, row, withPlayerTokens));
                    }
                } while (row.next());
                return reading;
            }
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    private static Supplier<Game> game(UUID id, ResultSet row, List<Game> withPlayerTokens) throws SQLException {
        try {
            SetupColumns setup = (SetupColumns) requireNonNull(SETUP.read(row, ID + 1));
            Game game = ((StateColumns) requireNonNull(STATE.read(row, ID + 1 + SETUP.count()))).toGame(id, setup);
            if (game.seats().white().playerToken() != null
                    || game.seats().black().playerToken() != null) {
                withPlayerTokens.add(game);
            }
            return () -> game;
        } catch (RuntimeException | IOException | ReflectiveOperationException unreadable) {
            return () -> {
                throw new IllegalStateException("Game " + id + " cannot be read", unreadable);
            };
        }
    }
}
