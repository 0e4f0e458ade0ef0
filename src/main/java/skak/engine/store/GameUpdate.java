package skak.engine.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.game.Event;
import skak.game.Game;

/** The part of {@link GameWriter}'s statement that updates existing games and appends their events. */
final class GameUpdate {
    /**
     * Events collect in {@code game.recent_events}, and move to {@code game_event} in runs of this length, and at the
     * game's end. Longer runs would save space, but would make each move's write longer.
     */
    private static final int EVENTS_PER_RUN = 6;

    private record Row(
            UUID id,
            int readVersion,
            Instant createdAt,
            StateColumns state,
            String newEvents,
            boolean endsRun,
            @Nullable Instant sweepAt,
            @JdbcTypeCode(SqlTypes.JSON) @Nullable Correction correction) {
        static Row of(Change change) {
            Game game = change.snapshot().game();
            return new Row(
                    game.id(),
                    change.readVersion(),
                    game.origin().createdAt(),
                    StateColumns.of(game),
                    EventText.lines(change.events()),
                    game.isOver() || game.version() / EVENTS_PER_RUN > change.readVersion() / EVENTS_PER_RUN,
                    change.snapshot().nextCheck(),
                    Correction.of(change));
        }
    }

    /** The columns of a game's setup that a correction rewrites. */
    private record Correction(
            @Nullable OptionsJson options, @Nullable Map<String, String> metadata) {

        static @Nullable Correction of(Change change) {
            if (change.events().stream().noneMatch(event -> event.type() == Event.Type.CORRECTED)) {
                return null;
            }
            SetupColumns setup = SetupColumns.of(change.snapshot().game());
            return new Correction(setup.settings().options(), setup.metadata());
        }
    }

    /**
     * The lateral join finds each row by its key, and skips locked rows. It uses {@code clock_timestamp()} because
     * {@code now()} would not include a wait for a table lock. Besides the version, it compares the players, because
     * deleting a player does not change its games' versions. It also compares the creation time, because an idempotency
     * key can give a deleted game's id to a new game.
     */
    private static final String UPDATE_GAMES = """
        with fresh as materialized (
            select change.*, coalesce(found.recent_events, found.fen) || new_events as run from (%s) as change,
                lateral (
                    select version, created_at, fen, recent_events, white_player, black_player
                    from game where game.id = change.id for no key update skip locked) as found
            where (found.version, found.created_at) = (change.read_version, change.created_at) and clock_timestamp() < ?
                and (found.white_player, found.black_player) is not distinct from (change.white_player, change.black_player)),
        stored as (
            update game set %s, %s,
                recent_events = case when not ends_run then run end
            from fresh where game.id = fresh.id
            returning game.id),
        history as (insert into game_event (game_id, version, events) select id, version, run from fresh where ends_run)
        """;

    private static final GameUpdate ANY_CHANGES = new GameUpdate(Set.of(), """
        options = coalesce(nullif(correction -> 'options', 'null'), case when correction is null then game.options end),
        metadata = coalesce(nullif(correction -> 'metadata', 'null'), game.metadata),
        sweep_at = case when not fresh.finished then least(game.sweep_at, fresh.sweep_at) end""");

    /**
     * Most batches hold only moves that end no game. Omitting the fields that such moves cannot change halves the
     * number of columns. A seat token that {@link GameReader} has revoked is not stored either, because every read
     * revokes it again.
     */
    private static final GameUpdate ONLY_MOVES = new GameUpdate(
            Set.of(
                    "name",
                    "nameIsFixed",
                    "ref",
                    "tokenHash",
                    "takings",
                    "playerToken",
                    "ratings",
                    "finished",
                    "outcome",
                    "correction"),
            "sweep_at = least(game.sweep_at, fresh.sweep_at)");

    private final Columns<Row> columns;
    private final String sql;

    private GameUpdate(Set<String> omittedFields, String furtherAssignments) {
        columns = new Columns<>(Row.class, omittedFields);
        String state = new Columns<>(StateColumns.class, omittedFields).names("%1$s = fresh.%1$s");
        sql = UPDATE_GAMES.formatted(columns.select(), state, furtherAssignments);
    }

    /** Returns the shortest statement that can store all these changes. */
    static GameUpdate fitting(List<Change> changes) {
        return changes.stream().allMatch(Change::isOnlyMoves) ? ONLY_MOVES : ANY_CHANGES;
    }

    String sql() {
        return sql;
    }

    /** Binds the parameters of {@link #sql}, and returns the index of the next parameter. */
    int bind(PreparedStatement statement, List<Change> changes, OffsetDateTime storeBy) throws SQLException {
        int next = columns.bind(statement, 1, changes.stream().map(Row::of).toList());
        statement.setObject(next, storeBy);
        return next + 1;
    }
}
