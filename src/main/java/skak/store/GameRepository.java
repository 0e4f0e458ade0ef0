package skak.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Queries on games that no move waits for. */
@ApplicationScoped
public class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {
    record Version(UUID id, int version) {}

    /** The present version of each of these games. */
    @ActivateRequestContext
    public Map<UUID, Integer> versions(List<UUID> ids) {
        // One array, where HQL's `in` would make a new statement for each number of ids.
        return find("cast(sql('? = any(?)', id, :ids) as Boolean)", Map.of("ids", ids.toArray(UUID[]::new)))
                .project(Version.class)
                .list()
                .stream()
                .collect(Collectors.toMap(Version::id, Version::version));
    }
}
