package skak.engine.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import skak.chess.Color;
import skak.database.Repository;
import skak.game.Words;

/** Finds and clears players' seats. */
@ApplicationScoped
@ActivateRequestContext
public class SeatRepository implements Repository<GameEntity, UUID> {
    private static final int ERASED_AT_ONCE = 1000;

    /** Returns the games of these players that are active or were created after {@code since}, oldest first. */
    public List<Revision> activeOrRecent(Collection<UUID> players, Instant since) {
        return rows(Revision.class, """
                        %1$s white_player = any(?1) and not finished
                        union %1$s black_player = any(?1) and not finished
                        union %1$s white_player = any(?1) and finished and created_at > ?2
                        union %1$s black_player = any(?1) and finished and created_at > ?2
                        order by created_at, id""".formatted(Revision.SELECT), players, since);
    }

    /** Counts each player's active games. */
    public Map<UUID, Long> countActive(Collection<UUID> players) {
        return rows(Object[].class, """
                        select key, (select count(*) from game where white_player = key and not finished)
                            + (select count(*) from game where black_player = key and not finished)
                        from unnest(?1) as key""", players).stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> (Long) row[1]));
    }

    /**
     * Removes a player from a limited number of finished games of each colour. Returns true if more games may be left.
     */
    public boolean erase(UUID player) {
        boolean more = false;
        for (Color color : Color.values()) {
            String erase = """
                    update game set %1$s_player = null, %1$s_name = null, %1$s_ref = null
                    where id = any(array(select id from game where %1$s_player = ?1 and finished limit ?2))
                    returning id""".formatted(Words.of(color));
            more |= rows(UUID.class, erase, player, ERASED_AT_ONCE).size() == ERASED_AT_ONCE;
        }
        return more;
    }
}
