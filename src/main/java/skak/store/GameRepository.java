package skak.store;

import static java.util.Objects.requireNonNull;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import skak.game.clock.Moment;

/** Reads and writes games, many at a time. */
@ApplicationScoped
public class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {
    /** One array, where HQL's {@code in} would make a new statement for each number of ids. */
    private static final String AMONG_IDS = "cast(sql('? = any(?)', g.id, :ids) as Boolean)";

    private final EventRepository events;

    GameRepository(EventRepository events) {
        this.events = events;
    }

    /** The join to the service's row gives the time even when none of the games exists. */
    @ActivateRequestContext
    public Reading read(Collection<UUID> ids) {
        List<Object[]> found = getSession()
                .createSelectionQuery(
                        "select instant, g from ServiceEntity s left join GameEntity g on " + AMONG_IDS, Object[].class)
                .setParameter("ids", ids.toArray(UUID[]::new))
                .setReadOnly(true)
                .getResultList();
        Map<UUID, GameEntity> rows = new HashMap<>();
        for (Object[] columns : found) {
            if (columns[1] instanceof GameEntity row) {
                rows.put(row.id, row);
            }
        }
        return new Reading(new Moment(((Instant) found.get(0)[0]).truncatedTo(ChronoUnit.MILLIS)), rows);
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

    /**
     * Stores the changes in one durable commit.
     *
     * @return the games that were stored; the others had been changed by somebody else
     */
    @Transactional
    public Set<UUID> write(List<Change> changes) {
        List<UUID> ids = changes.stream().map(change -> change.game().id()).toList();
        Map<UUID, GameEntity> rows = new HashMap<>();
        find("id in ?1 order by id", ids)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list()
                .forEach(row -> rows.put(row.id, row));
        Set<UUID> stored = new HashSet<>();
        for (Change change : changes) {
            UUID id = change.game().id();
            GameEntity row = rows.getOrDefault(id, new GameEntity());
            if (row.version == change.fromVersion()) {
                row.set(change.snapshot());
                persist(row);
                change.events().forEach(event -> events.persist(EventEntity.of(id, event)));
                if (row.finished && row.owesWebhook) {
                    WebhookEntity owed = new WebhookEntity();
                    owed.gameId = id;
                    owed.partner = requireNonNull(row.partner);
                    owed.dueAt = row.changedAt;
                    getSession().persist(owed);
                }
                stored.add(id);
            }
        }
        return stored;
    }
}
