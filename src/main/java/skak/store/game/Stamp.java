package skak.store.game;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.game.Game;

/** Enough of a game's row to tell whether a copy of the game is still current. A deleted player leaves its games with no new version. */
public record Stamp(
        UUID id,
        Instant createdAt,
        int version,
        @Nullable UUID whitePlayer,
        @Nullable UUID blackPlayer) {

    /** Selects one from a {@link GameEntity}. */
    static final String FIELDS = "id, setup.createdAt, state.version, state.white.player, state.black.player";

    public static Stamp of(Game game) {
        return new Stamp(
                game.id(),
                game.origin().createdAt(),
                game.version(),
                game.seats().white().player(),
                game.seats().black().player());
    }

    public Cursor cursor() {
        return new Cursor(createdAt, id);
    }
}
