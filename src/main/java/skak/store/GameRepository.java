package skak.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Reads games, many at a time. */
@ApplicationScoped
public class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {
    /** One array, where HQL's {@code in} would make a new statement for each number of ids. */
    private static final String AMONG_IDS = "cast(sql('? = any(?)', g.id, :ids) as Boolean)";

    /** The join to the service's row gives the time even when none of the games exists. */
    @ActivateRequestContext
    public Reading read(Collection<UUID> ids) {
        List<Object[]> found = getSession()
                .createSelectionQuery(
                        "select instant, s.beatAt, s.outages, g from ServiceEntity s left join GameEntity g on "
                                + AMONG_IDS,
                        Object[].class)
                .setParameter("ids", ids.toArray(UUID[]::new))
                .setReadOnly(true)
                .getResultList();
        Map<UUID, GameEntity> rows = new HashMap<>();
        for (Object[] columns : found) {
            if (columns[3] instanceof GameEntity row) {
                rows.put(row.id, row);
            }
        }
        Object[] shared = found.get(0);
        return new Reading((Instant) shared[0], (Instant) shared[1], (Integer) shared[2], rows);
    }

    /** The present version of each of these games. */
    @ActivateRequestContext
    public Map<UUID, Integer> versions(List<UUID> ids) {
        return getSession()
                .createSelectionQuery("select g.id, g.version from GameEntity g where " + AMONG_IDS, Object[].class)
                .setParameter("ids", ids.toArray(UUID[]::new))
                .getResultList()
                .stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> (Integer) row[1]));
    }
}
