package skak.store.game;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import skak.chess.Color;
import skak.game.Words;

/** Finds and clears players' seats. */
@ApplicationScoped
@ActivateRequestContext
public class SeatRepository implements PanacheRepositoryBase<GameEntity, UUID> {

    /** The games of these players that are active, or were created after an instant, oldest first. */
    public List<Stamp> activeOrRecent(Collection<UUID> players, Instant since) {
        return getSession()
                .createNativeQuery("""
                        select %1$s from game where white_player = any(:keys) and not finished
                        union select %1$s from game where black_player = any(:keys) and not finished
                        union select %1$s from game where white_player = any(:keys) and finished and created_at > :since
                        union select %1$s from game where black_player = any(:keys) and finished and created_at > :since
                        order by created_at, id""".formatted("id, created_at, version, white_player, black_player"), Stamp.class)
                .setParameter("keys", players.toArray(UUID[]::new))
                .setParameter("since", since)
                .getResultList();
    }

    /** Takes a player out of up to {@code most} finished games of each colour. True if that may have left some. */
    public boolean erase(UUID player, int most) {
        boolean more = false;
        for (Color color : Color.values()) {
            more |= most
                    == getSession()
                            .createNativeMutationQuery("""
                            update game set %1$s_player = null, %1$s_name = null, %1$s_ref = null
                            where id = any(array(select id from game where %1$s_player = :key and finished limit :most))""".formatted(Words.of(color)))
                            .setParameter("key", player)
                            .setParameter("most", most)
                            .executeUpdate();
        }
        return more;
    }
}
