package skak.store.game;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.UUID;
import skak.game.Event;
import skak.game.Game;

/** Reads games' histories. */
@ApplicationScoped
@ActivateRequestContext
public class EventRepository implements PanacheRepositoryBase<EventEntity, EventEntity.Key> {
    /** The events with a version above {@code after}, up to and including {@code last}, oldest first. */
    public List<Event> between(UUID gameId, int after, int last) {
        return list("id.gameId = ?1 and id.version > ?2 and id.version <= ?3 order by id.version", gameId, after, last)
                .stream()
                .map(EventEntity::toEvent)
                .toList();
    }

    /** The event before the move that stands at this ply, and that move's event. Fewer if they have been deleted. */
    public List<Event> leadingTo(Game game, int ply) {
        UUID gameId = game.id();
        // A move's version is above its ply, and seldom by much: the scan starts there, unless the ply may have come
        // twice.
        String order = game.takebacks().count() == 0 ? "asc" : "desc";
        EventEntity moved = find(
                        "id.gameId = ?1 and id.version > ?2 and id.version <= ?3 and move.ply = ?2 order by id.version "
                                + order,
                        gameId,
                        ply,
                        game.version())
                .firstResult();
        return moved == null ? List.of() : between(gameId, moved.id.version() - 2, moved.id.version());
    }
}
