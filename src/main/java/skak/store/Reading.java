package skak.store;

import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.game.Game;
import skak.game.clock.Moment;

/** Some games' rows and the database's time, from one statement. */
public final class Reading {
    private final Moment moment;
    private final Map<UUID, GameEntity> rows;

    Reading(Moment moment, Map<UUID, GameEntity> rows) {
        this.moment = moment;
        this.rows = rows;
    }

    public Moment moment() {
        return moment;
    }

    /** Throws if the row is there but makes no sense. */
    public @Nullable Game game(UUID id) {
        GameEntity row = rows.get(id);
        return row == null ? null : row.toGame();
    }
}
