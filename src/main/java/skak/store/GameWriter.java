package skak.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;

/**
 * Stores a batch of changes in one statement, which is also its own transaction. That is one round trip, and an
 * instance that is paused or cut off can hold no lock.
 */
@Singleton
public class GameWriter {
    private static final Columns<MoveColumns> MOVE = new Columns<MoveColumns>()
            .add("ply", "int4", MoveColumns::ply)
            .add("uci", "text", MoveColumns::uci)
            .add("san", "text", MoveColumns::san);

    private static final Columns<OutcomeColumns> OUTCOME = new Columns<OutcomeColumns>()
            .add("result", "text", outcome -> outcome.result)
            .add("reason", "text", outcome -> outcome.reason)
            .add("ended_by", "text", outcome -> outcome.endedBy)
            .add("flag_color", "text", outcome -> outcome.flagColor)
            .add("flag_limit", "text", outcome -> outcome.flagLimit)
            .add("ended_at", "timestamptz", outcome -> outcome.endedAt);

    private static final Columns<SideColumns> SIDE = new Columns<SideColumns>()
            .add("name", "text", side -> side.name)
            .add("name_is_fixed", "bool", side -> side.nameIsFixed)
            .add("ref", "text", side -> side.ref)
            .add("token_hash", "text", side -> side.tokenHash)
            .add("takings", "int4", side -> side.takings)
            .add("left_ms", "int8", side -> side.leftMs)
            .add("declined", "bool", side -> side.declined);

    /** What a change can change. */
    private static final Columns<GameEntity> STATE = new Columns<GameEntity>()
            .add("version", "int4", game -> game.version)
            .add("changed_at", "timestamptz", game -> game.changedAt)
            .add("fen", "text", game -> game.fen)
            .add(
                    "repetition_keys",
                    "int8[]",
                    game -> Arrays.toString(game.repetitionKeys)
                            .replace('[', '{')
                            .replace(']', '}'))
            .add("turn_started_at", "timestamptz", game -> game.turnStartedAt)
            .add("draw_offer", "text", game -> game.drawOffer)
            .add("finished", "bool", game -> game.finished)
            .add("", game -> game.lastMove, MOVE)
            .add("white_", game -> game.white, SIDE)
            .add("black_", game -> game.black, SIDE)
            .add("", game -> game.outcome, OUTCOME);

    private static final Columns<EventEntity> EVENT = new Columns<EventEntity>()
            .add("game_id", "uuid", event -> event.id.gameId())
            .add("version", "int4", event -> event.id.version())
            .add("type", "text", event -> event.type)
            .add("at", "timestamptz", event -> event.at)
            .add("actor", "text", event -> event.actor)
            .add("spent_ms", "int8", event -> event.spentMs)
            .add("fen", "text", event -> event.fen)
            .add("white_left_ms", "int8", event -> event.whiteLeftMs)
            .add("black_left_ms", "int8", event -> event.blackLeftMs)
            .add("", event -> event.move, MOVE)
            .add("", event -> event.outcome, OUTCOME);

    /**
     * Rows are locked in the order given. A new game's events start at version 1, so the version that it expects is
     * 0, which no row has: if its id is taken it loses, like a change to a game that has moved on.
     */
    private static final String STATEMENT = """
            with events as (%s),
            stored as (
                insert into game (%s) %s
                on conflict (id) do update set %s,
                    check_at = case when not excluded.finished then least(game.check_at, excluded.check_at) end
                where (game.id, game.version) in (select game_id, min(version) - 1 from events group by game_id)
                returning id, partner, changed_at, finished and owes_webhook as owes_webhook),
            logged as (insert into game_event (%s) select * from events where game_id in (select id from stored)),
            owed as (
                insert into webhook (game_id, partner, attempts, due_at)
                select id, partner, 0, changed_at from stored where owes_webhook)
            select id from stored""";

    private final DataSource pool;
    private final ObjectMapper json;
    private final Columns<GameEntity> game = new Columns<GameEntity>()
            .add("id", "uuid", row -> row.id)
            .add("created_at", "timestamptz", row -> row.createdAt)
            .add("variant", "text", row -> row.variant)
            .add("initial_fen", "text", row -> row.initialFen)
            .add("draw_rules", "text", row -> row.drawRules)
            .add("fingerprint", "text", row -> row.fingerprint)
            .add("partner", "text", row -> row.partner)
            .add("metadata", "jsonb", row -> row.metadata == null ? null : toJson(row.metadata))
            .add("owes_webhook", "bool", row -> row.owesWebhook)
            .add("total_ms", "int8", row -> row.timeControl.totalMs())
            .add("per_move_ms", "int8", row -> row.timeControl.perMoveMs())
            .add("increment_ms", "int8", row -> row.timeControl.incrementMs())
            .add("first_move_ms", "int8", row -> row.timeControl.firstMoveMs())
            .add("clock_start", "text", row -> row.timeControl.clockStart())
            .add("check_at", "timestamptz", row -> row.checkAt)
            .add("", row -> row, STATE);
    private final String sql = STATEMENT.formatted(
            EVENT.select(), game.names("%s"), game.select(), STATE.names("%1$s = excluded.%1$s"), EVENT.names("%s"));

    GameWriter(DataSource pool, ObjectMapper json) {
        this.pool = pool;
        this.json = json;
    }

    /**
     * Commits durably. Takes at most one change for each game, in an order that all callers share.
     *
     * @return the games that were stored; the others had been changed by somebody else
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
                PreparedStatement statement = connection.prepareStatement(sql)) {
            game.bind(statement, EVENT.bind(statement, 1, events), games);
            Set<UUID> stored = new HashSet<>();
            try (ResultSet ids = statement.executeQuery()) {
                while (ids.next()) {
                    stored.add(ids.getObject(1, UUID.class));
                }
            }
            return stored;
        } catch (SQLException failure) {
            throw new jakarta.persistence.PersistenceException(failure);
        }
    }

    private String toJson(Map<String, String> metadata) {
        return json.valueToTree(metadata).toString();
    }
}
