package skak.engine.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.UUID;
import skak.database.Repository;

/**
 * Finds the finished games that a feature still has to act on. A game lists those features from its creation, so the
 * statement that ends the game also queues this work, at no extra cost to the move.
 */
@ApplicationScoped
@ActivateRequestContext
public class EndingRepository implements Repository<GameEntity, UUID> {
    private static final String AWAITED = "finished and awaited_by is not null";

    public List<String> featuresWithWork() {
        return rows(String.class, """
                select distinct jsonb_array_elements_text(awaited_by) from (
                    select awaited_by from game where %s order by ended_at limit 1000) as oldest""".formatted(AWAITED));
    }

    /**
     * Locks up to {@code most} games, in the order in which they ended. Returns none if another instance is doing this
     * feature's work.
     */
    public List<UUID> claim(String feature, int most) {
        if (!row(Boolean.class, "select pg_try_advisory_xact_lock(hashtext('skak endings'), hashtext(?1))", feature)) {
            return List.of();
        }
        return rows(UUID.class, """
                select id from game where %s and jsonb_exists(awaited_by, ?1)
                order by ended_at limit ?2 for no key update skip locked""".formatted(AWAITED), feature, most);
    }

    public void release(String feature, List<UUID> ids) {
        rows(
                UUID.class,
                "update game set awaited_by = nullif(awaited_by - cast(?1 as text), '[]') where id = any(?2) returning id",
                feature,
                ids);
    }

    /** Whether work is pending for the game with this id, or for a game of the player with this key. */
    public boolean anyAwaited(UUID gameOrPlayer) {
        return row(
                Boolean.class,
                "select exists (select from game where " + AWAITED + " and ?1 in (id, white_player, black_player))",
                gameOrPlayer);
    }
}
