package skak.store;

import static skak.store.Rows.EVENT;
import static skak.store.Rows.GAME;
import static skak.store.Rows.STATE;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import skak.access.Partner;
import skak.access.Partners;

/**
 * Stores a batch of changes in one statement, which is also its own transaction. That is one round trip, and an
 * instance that is paused or cut off can hold no lock.
 */
@Singleton
public class GameWriter {
    /**
     * Rows are locked in the order given. A new game's events start at version 1, so the version that it expects is
     * 0, which no row has: if its id is taken it loses, like a change to a game that has moved on.
     */
    private static final String STATEMENT = """
            with events as (%s),
            stored as (
                insert into game (%s) %s
                where now() < ?
                on conflict (id) do update set %s,
                    check_at = case when not excluded.finished then least(game.check_at, excluded.check_at) end
                where (game.id, game.version) in (select game_id, min(version) - 1 from events group by game_id)
                returning id, partner, changed_at, finished),
            logged as (insert into game_event (%s) select * from events where game_id in (select id from stored)),
            owed as (
                insert into webhook (game_id, partner, attempts, due_at)
                select id, partner, 0, changed_at from stored where finished and partner = any(?::varchar[]))
            select id from stored""".formatted(
            EVENT.select(), GAME.names("%s"), GAME.select(), STATE.names("%1$s = excluded.%1$s"), EVENT.names("%s"));

    private final DataSource pool;
    private final String[] partnersWithWebhooks;

    GameWriter(DataSource pool, Partners partners) {
        this.pool = pool;
        this.partnersWithWebhooks = partners.all().stream()
                .filter(partner -> partner.webhook() != null)
                .map(Partner::name)
                .toArray(String[]::new);
    }

    /**
     * Commits durably. Takes at most one change for each game, in an order that all callers share.
     *
     * @return the games that were stored; the others had been changed by somebody else, or came too late
     */
    public Set<UUID> write(List<Change> changes) {
        List<GameEntity> games = new ArrayList<>();
        List<EventEntity> events = new ArrayList<>();
        for (Change change : changes) {
            GameEntity row = GameEntity.of(change.snapshot());
            games.add(row);
            change.events().forEach(event -> events.add(EventEntity.of(row.id, event)));
        }
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(STATEMENT)) {
            int next = GAME.bind(statement, EVENT.bind(statement, 1, events), games);
            Instant judged =
                    Collections.min(changes.stream().map(Change::judgedAt).toList());
            statement.setObject(next, judged.plus(Change.SHELF_LIFE).atOffset(ZoneOffset.UTC));
            statement.setObject(next + 1, partnersWithWebhooks);
            Set<UUID> stored = new HashSet<>();
            try (ResultSet ids = statement.executeQuery()) {
                while (ids.next()) {
                    stored.add(ids.getObject(1, UUID.class));
                }
            }
            return stored;
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }
}
