package skak.engine.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.game.Game;
import skak.game.Snapshot;

/** A game's row without {@code recent_events}, which only {@link GameWriter} and {@link EventRepository} use. */
@Entity
@Table(name = "game")
class GameEntity {
    @Id
    UUID id;

    SetupColumns setup;
    StateColumns state;

    /** When the sweeper should next look at the game. */
    @Nullable
    Instant sweepAt;

    /**
     * The features that still have to act on the game's end, or null if there are none. It is a set because Hibernate
     * maps each collection type in one way for all entities, and lists of strings are arrays elsewhere.
     */
    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    Set<String> awaitedBy;

    static GameEntity of(Change creation) {
        Snapshot snapshot = creation.snapshot();
        GameEntity row = new GameEntity();
        row.id = snapshot.game().id();
        row.setup = SetupColumns.of(snapshot.game());
        row.state = StateColumns.of(snapshot.game());
        row.sweepAt = snapshot.nextCheck();
        row.awaitedBy = creation.awaitedBy().isEmpty() ? null : Set.copyOf(creation.awaitedBy());
        return row;
    }

    Game toGame() {
        return state.toGame(id, setup);
    }
}
