package skak.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a partner's games by keyset. Each query is one short range of one index, however many games there are. */
@ApplicationScoped
public class PartnerGames implements PanacheRepositoryBase<GameEntity, UUID> {
    /**
     * Up to {@code most} games that come after {@code last}, newest first.
     *
     * @param finished null for both kinds
     * @param player the ref of either side; null for any
     */
    @ActivateRequestContext
    public List<ListedGame> page(
            String partner, @Nullable Boolean finished, @Nullable String player, ListedGame last, int most) {
        Set<ListedGame> found = new TreeSet<>();
        // Active games first: one that finishes between the queries is then found twice, and never missed.
        for (boolean kind : finished == null ? List.of(false, true) : List.of(finished)) {
            for (String side : player == null ? List.of("") : List.of(" and white.ref = ?5", " and black.ref = ?5")) {
                String query = "partner = ?1 and finished = ?2 and (createdAt, id) < (?3, ?4)" + side
                        + " order by createdAt desc, id desc";
                Object[] values = Stream.of(partner, kind, last.createdAt(), last.id(), player)
                        .filter(Objects::nonNull)
                        .toArray();
                found.addAll(find(query, values)
                        .project(ListedGame.class)
                        .range(0, most - 1)
                        .list());
            }
        }
        return found.stream().limit(most).toList();
    }
}
