package skak.engine.store;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import skak.database.Repository;
import skak.engine.outbox.WebhookEntity;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Group;

/**
 * Stores a batch of changes in one statement, which is also its own transaction. That takes one round trip, and an
 * instance that is paused or cut off cannot hold a lock.
 *
 * <p>Each method commits durably. It takes at most one change per game, and all callers must sort the changes in the
 * same order.
 */
@Singleton
public class GameWriter {
    /**
     * The result of a write. If a game is in neither set, somebody else had changed, locked or deleted it, or its
     * change came too late.
     *
     * @param crowdedOut the new games whose group was full
     */
    public record Written(Set<UUID> stored, Set<UUID> crowdedOut) {
        public static RequestException groupFull() {
            return new RequestException(
                    ErrorCode.GROUP_FULL, "A group holds " + Group.MOST_GAMES + " games. Use another `group`.");
        }
    }

    /**
     * The SQL that differs between the kinds of write.
     *
     * @param storeGames stores the games with their events, and defines {@code stored}, the games whose webhooks are
     *     then inserted
     * @param report returns each game's id, with true if it was stored and false if its group was full
     * @param resultsBeforeReport the number of statements that are sent before the main one
     */
    private record Kind(String storeGames, String report, int resultsBeforeReport) {}

    /** Binds the parameters of {@code storeGames}, and returns the index of the next parameter. */
    private interface GameBinder {
        int bind(PreparedStatement statement, OffsetDateTime storeBy) throws SQLException;
    }

    private static final Columns<GameEntity> GAME = new Columns<>(GameEntity.class);

    private static final Columns<EventRun> RUN = new Columns<>(EventRun.class);
    private static final Columns<WebhookEntity> WEBHOOK = new Columns<>(WebhookEntity.class);

    /**
     * Runs before the insert, in the same transaction, so that nobody adds games to a group while the insert counts
     * them. It takes the locks in a fixed order, and records the locked groups in a setting.
     */
    private static final String LOCK_GROUPS = """
        select set_config('skak.locked_groups', array(
            select id from (select distinct unnest(?::uuid[]) order by 1) as sorted(id)
            where case when ? then pg_advisory_xact_lock(uuid_hash_extended(id, 0)) is not null
                else pg_try_advisory_xact_lock(uuid_hash_extended(id, 0)) end)::text, true);
        """;

    private static final String INSERT_GAMES = """
        with wanted as materialized (
            select *, row_number() over (partition by group_id) as nth from (%2$s) as given
            where (select id from game where game.id = given.id) is null
                and (group_id is null or group_id = any(current_setting('skak.locked_groups')::uuid[]))),
        crowded as materialized (
            select id from wanted join (
                select group_id, (select count(*) from game where game.group_id = named.group_id) as size
                from (select distinct group_id from wanted) as named) as groups using (group_id)
            where size + nth > %3$d),
        stored as (
            insert into game (%1$s) select %1$s from wanted
            where id not in (select id from crowded) and clock_timestamp() < ?
            on conflict (id) do nothing returning id)
        """.formatted(GAME.names("%s"), GAME.select(), Group.MOST_GAMES);

    private static final Kind CREATING = new Kind(
            LOCK_GROUPS + INSERT_GAMES + insertForStoredGames("game_event", RUN),
            "select id, true from stored union all select id, false from crowded",
            1);

    private static final String INSERT_WEBHOOKS = insertForStoredGames("webhook", WEBHOOK);

    private final DataSource pool;

    GameWriter(DataSource pool) {
        this.pool = pool;
    }

    /**
     * Stores new games. If {@code waits} is false, as it must be on the batch thread, it skips the games of a group
     * that is locked.
     */
    public Written create(List<Change> changes, boolean waits) {
        Object[] groups = changes.stream()
                .map(change -> change.snapshot().game().origin().group())
                .filter(Objects::nonNull)
                .map(Group::id)
                .toArray();
        return write(CREATING, changes, false, (statement, storeBy) -> {
            statement.setArray(1, statement.getConnection().createArrayOf("uuid", groups));
            statement.setBoolean(2, waits);
            int next =
                    GAME.bind(statement, 3, changes.stream().map(GameEntity::of).toList());
            statement.setObject(next, storeBy);
            return RUN.bind(
                    statement, next + 1, changes.stream().map(EventRun::of).toList());
        });
    }

    public Written update(List<Change> changes) {
        return update(changes, false);
    }

    /**
     * Runs the statement for moves with no rows. That fails whenever a table lock or a missing privilege would fail
     * every move.
     */
    public void probe(boolean withOutbox) {
        update(List.of(), withOutbox);
    }

    private Written update(List<Change> changes, boolean alwaysOutbox) {
        GameUpdate update = GameUpdate.fitting(changes);
        Kind kind = new Kind(update.sql(), "select id, true from stored", 0);
        return write(kind, changes, alwaysOutbox, (statement, storeBy) -> update.bind(statement, changes, storeBy));
    }

    private Written write(Kind kind, List<Change> changes, boolean alwaysOutbox, GameBinder games) {
        List<WebhookEntity> webhooks =
                changes.stream().flatMap(change -> change.webhooks().stream()).toList();
        Instant storeBy = changes.stream()
                .map(Change::storeBy)
                .min(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        boolean outbox = alwaysOutbox || !webhooks.isEmpty();
        String sql = kind.storeGames() + (outbox ? INSERT_WEBHOOKS : "") + kind.report();
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            int next = games.bind(statement, storeBy.atOffset(ZoneOffset.UTC));
            if (outbox) {
                WEBHOOK.bind(statement, next, webhooks);
            }
            Written written = new Written(new HashSet<>(), new HashSet<>());
            statement.execute();
            for (int skipped = 0; skipped < kind.resultsBeforeReport(); skipped++) {
                statement.getMoreResults();
            }
            try (ResultSet ids = statement.getResultSet()) {
                while (ids.next()) {
                    (ids.getBoolean(2) ? written.stored() : written.crowdedOut()).add(ids.getObject(1, UUID.class));
                }
            }
            Repository.requireAcknowledged(statement);
            return written;
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    private static String insertForStoredGames(String table, Columns<?> columns) {
        return """
                , %1$s_added as (
                    insert into %1$s (%2$s) select * from (%3$s) as added where game_id in (select id from stored))
                """.formatted(table, columns.names("%s"), columns.select());
    }
}
