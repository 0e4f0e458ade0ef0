package skak.store.game;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the games of groups. */
@ApplicationScoped
@ActivateRequestContext
public class GroupRepository implements PanacheRepositoryBase<GameEntity, UUID> {

    /** Up to {@code most} of a group's games, oldest first; with no {@code last}, from its first. */
    public List<Stamp> page(UUID groupId, @Nullable Cursor last, int most) {
        Cursor after = last == null ? new Cursor(Instant.EPOCH, new UUID(0, 0)) : last;
        String query = """
                select %s from GameEntity where setup.groupId = ?1 and (setup.createdAt, id) > (?2, ?3)
                order by setup.createdAt, id""".formatted(Stamp.FIELDS);
        return find(query, groupId, after.createdAt(), after.id())
                .project(Stamp.class)
                .range(0, most - 1)
                .list();
    }

    /** The games of each of these groups that has any, oldest first. */
    public Map<UUID, List<Stamp>> stamps(Collection<UUID> groupIds) {
        String query = """
                select setup.groupId, new skak.store.game.Stamp(%s) from GameEntity
                where cast(sql('? = any(?)', setup.groupId, :ids) as Boolean) order by setup.createdAt, id""".formatted(Stamp.FIELDS);
        return getSession()
                .createSelectionQuery(query, Object[].class)
                .setParameter("ids", groupIds.toArray(UUID[]::new))
                .getResultList()
                .stream()
                .collect(Collectors.groupingBy(
                        row -> (UUID) row[0], Collectors.mapping(row -> (Stamp) row[1], Collectors.toList())));
    }
}
