package skak.store.game;

import java.time.Instant;
import java.util.UUID;
import skak.game.Game;

/** Enough of a game's row to tell whether a copy of the game is still current. */
public record Stamp(UUID id, Instant createdAt, int version) {

    /** Selects one from a {@link GameEntity}. */
    static final String FIELDS = "id, setup.createdAt, state.version";

    public static Stamp of(Game game) {
        return new Stamp(game.id(), game.origin().createdAt(), game.version());
    }

    public Cursor cursor() {
        return new Cursor(createdAt, id);
    }
}
