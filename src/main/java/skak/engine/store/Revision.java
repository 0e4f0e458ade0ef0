package skak.engine.store;

import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.database.Cursor;
import skak.game.Game;

/**
 * Enough of a game's row to tell whether a copy of the game is still current. It includes the players, because deleting
 * a player does not change its games' versions.
 */
public record Revision(
        UUID id,
        Instant createdAt,
        int version,
        @Nullable UUID group,
        @Nullable UUID white,
        @Nullable UUID black) {
    /** The start of a query. Append a condition to it. */
    static final String SELECT =
            "select id, created_at, version, group_id, white_player, black_player from game where ";

    /** Whether this copy of the game is as new as the row, or newer. */
    public boolean isReachedBy(Game copy) {
        boolean same =
                copy.version() == version && copy.players().size() == players().count();
        return copy.origin().createdAt().equals(createdAt) && (same || copy.version() > version);
    }

    public Stream<UUID> players() {
        return Stream.of(white, black).filter(Objects::nonNull);
    }

    public Cursor cursor() {
        return new Cursor(createdAt, id);
    }
}
