package skak.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities' columns, for the two statements that every move runs. Hibernate maps them for every other query;
 * {@code RowsTest} holds the two to the same result.
 */
final class Rows {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final TypeReference<Map<String, String>> STRINGS = new TypeReference<>() {};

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
    static final Columns<GameEntity> STATE = new Columns<GameEntity>()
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

    static final Columns<EventEntity> EVENT = new Columns<EventEntity>()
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

    static final Columns<GameEntity> GAME = new Columns<GameEntity>()
            .add("id", "uuid", row -> row.id)
            .add("created_at", "timestamptz", row -> row.createdAt)
            .add("variant", "text", row -> row.variant)
            .add("initial_fen", "text", row -> row.initialFen)
            .add("draw_rules", "text", row -> row.drawRules)
            .add("fingerprint", "text", row -> row.fingerprint)
            .add("partner", "text", row -> row.partner)
            .add(
                    "metadata",
                    "jsonb",
                    row -> row.metadata == null
                            ? null
                            : JSON.valueToTree(row.metadata).toString())
            .add("total_ms", "int8", row -> row.timeControl.totalMs())
            .add("per_move_ms", "int8", row -> row.timeControl.perMoveMs())
            .add("increment_ms", "int8", row -> row.timeControl.incrementMs())
            .add("first_move_ms", "int8", row -> row.timeControl.firstMoveMs())
            .add("clock_start", "text", row -> row.timeControl.clockStart())
            .add("check_at", "timestamptz", row -> row.checkAt)
            .add("", row -> row, STATE);

    private Rows() {}

    /** Reads what {@link #GAME} names. */
    static GameEntity game(ResultSet row) throws SQLException {
        GameEntity game = new GameEntity();
        String metadata = row.getString("metadata");
        String uci = row.getString("uci");
        game.id = row.getObject("id", UUID.class);
        game.createdAt = requireNonNull(time(row, "created_at"));
        game.variant = row.getString("variant");
        game.initialFen = row.getString("initial_fen");
        game.drawRules = row.getString("draw_rules");
        game.fingerprint = row.getString("fingerprint");
        game.partner = row.getString("partner");
        game.metadata = metadata == null ? null : strings(metadata);
        game.timeControl = new TimeControlColumns(
                row.getLong("total_ms"),
                row.getLong("per_move_ms"),
                row.getLong("increment_ms"),
                row.getString("clock_start"),
                row.getLong("first_move_ms"));
        game.checkAt = time(row, "check_at");
        game.version = row.getInt("version");
        game.changedAt = requireNonNull(time(row, "changed_at"));
        game.fen = row.getString("fen");
        game.repetitionKeys = Stream.of((Long[]) row.getArray("repetition_keys").getArray())
                .mapToLong(key -> key)
                .toArray();
        game.turnStartedAt = requireNonNull(time(row, "turn_started_at"));
        game.drawOffer = row.getString("draw_offer");
        game.finished = row.getBoolean("finished");
        game.lastMove = uci == null ? null : new MoveColumns(row.getInt("ply"), uci, row.getString("san"));
        game.white = side(row, row.findColumn("white_name"));
        game.black = side(row, row.findColumn("black_name"));
        game.outcome = game.finished ? outcome(row) : null;
        return game;
    }

    static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** The columns follow {@code first} in the order of {@link #SIDE}. */
    private static SideColumns side(ResultSet row, int first) throws SQLException {
        SideColumns side = new SideColumns();
        side.name = row.getString(first);
        side.nameIsFixed = row.getBoolean(first + 1);
        side.ref = row.getString(first + 2);
        side.tokenHash = row.getString(first + 3);
        side.takings = row.getInt(first + 4);
        side.leftMs = row.getLong(first + 5);
        side.declined = row.getBoolean(first + 6);
        return side;
    }

    private static OutcomeColumns outcome(ResultSet row) throws SQLException {
        OutcomeColumns outcome = new OutcomeColumns();
        outcome.result = row.getString("result");
        outcome.reason = row.getString("reason");
        outcome.endedBy = row.getString("ended_by");
        outcome.flagColor = row.getString("flag_color");
        outcome.flagLimit = row.getString("flag_limit");
        outcome.endedAt = requireNonNull(time(row, "ended_at"));
        return outcome;
    }

    private static Map<String, String> strings(String json) {
        try {
            return JSON.readValue(json, STRINGS);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
