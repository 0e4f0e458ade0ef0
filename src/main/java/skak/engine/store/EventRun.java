package skak.engine.store;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** A row of history, which holds consecutive events of one game as {@link EventText}. */
@Entity
@Immutable
@Table(name = "game_event")
class EventRun {
    /** @param version the version of the run's last event */
    @Embeddable
    record Key(UUID gameId, int version) {}

    @EmbeddedId
    Key id;

    String events;

    /** Returns the first run of a new game. */
    static EventRun of(Change creation) {
        EventRun row = new EventRun();
        row.id = new Key(
                creation.snapshot().game().id(), creation.snapshot().game().version());
        row.events = EventText.run(creation.events());
        return row;
    }
}
