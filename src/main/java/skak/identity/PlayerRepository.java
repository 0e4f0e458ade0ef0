package skak.identity;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import skak.database.Cursor;
import skak.database.Repository;

/** Finds and locks players. Nothing here waits for a lock. */
@ApplicationScoped
@ActivateRequestContext
public class PlayerRepository implements Repository<PlayerEntity, UUID> {

    public List<PlayerEntity> withIds(String realm, List<String> ids) {
        return list("from PlayerEntity p where p.realm = ?1 and p.id in ?2 order by p.id", realm, ids);
    }

    /** Loads no entity, because Hibernate would keep that stale copy when the row is locked later. */
    public Optional<UUID> keyOf(String realm, String id) {
        return !id.matches(Player.ID)
                ? Optional.empty()
                : rows(
                                UUID.class,
                                "select key from player where realm = ?1 and id = ?2",
                                realm,
                                id.toLowerCase(Locale.ROOT))
                        .stream()
                        .findFirst();
    }

    public Optional<PlayerEntity> createdWith(UUID creationKey) {
        return find("creationKey", creationKey).firstResultOptional();
    }

    /** Returns the players that exist, by key. */
    public Map<UUID, PlayerEntity> withKeys(Collection<UUID> keys) {
        return byKey(byIds(keys).list());
    }

    /**
     * Like {@link #withKeys}, but returns values. It leaves no entity in the session, where a later lock would find a
     * stale copy.
     */
    public Map<UUID, Player> read(Collection<UUID> keys, Instant now) {
        List<PlayerEntity> rows = keys.isEmpty() ? List.of() : byIds(keys).list();
        rows.forEach(getSession()::detach);
        return rows.stream().collect(Collectors.toMap(row -> row.key, row -> row.toPlayer(now)));
    }

    /** Locks the players, and omits those that another transaction has locked. */
    public Map<UUID, PlayerEntity> tryLock(Collection<UUID> keys) {
        return byKey(Repository.lockedIfFree(byIds(keys)));
    }

    /**
     * Selects some of a realm's players. A null field matches any player.
     *
     * @param prefix the start of the id or the name, ignoring case
     */
    public record Filter(
            @Nullable Boolean online,
            @Nullable Boolean bot,
            @Nullable String prefix) {}

    /** Up to {@code most} of a realm's players that come after {@code last}, newest first. */
    public List<PlayerEntity> page(String realm, Filter filter, Cursor last, int most) {
        String query = "select * from player where realm = ?1 and (created_at, key) < (?2, ?3)";
        List<Object> values = new ArrayList<>(List.of(realm, last.createdAt(), last.id(), most));
        if (filter.online() != null) {
            query += filter.online()
                    ? " and seen_hour > now() - interval '1 hour' and online_until > now()"
                    : " and online_until <= now()";
        }
        if (filter.bot() != null) {
            query += " and bot = " + filter.bot();
        }
        if (filter.prefix() != null) {
            String begins = " collate \"C\" between fold_case(?5) and fold_case(?6)";
            query += " and (id" + begins + " or fold_case(name)" + begins + ")";
            Collections.addAll(values, filter.prefix(), filter.prefix() + Character.toString(Character.MAX_CODE_POINT));
        }
        return rows(PlayerEntity.class, query + " order by created_at desc, key desc limit ?4", values.toArray());
    }

    /**
     * Marks the players as online for at least this time. It waits for no lock, and returns the keys of the locked rows
     * that it skipped.
     */
    public List<UUID> keepOnline(Collection<UUID> keys, Duration time) {
        return rows(UUID.class, """
                        with wanted as (select now() + ?2 * interval '1 ms' as until),
                        kept as (
                            update player set online_until = until, seen_hour = date_trunc('hour', until, 'UTC') from wanted
                            where key = any(array(
                                select key from player, wanted where key = any(?1) and online_until < until
                                for no key update of player skip locked))
                            returning key)
                        select key from player, wanted
                        where key = any(?1) and online_until < until and key not in (select key from kept)""", keys, time);
    }

    /**
     * Returns the number of revoked tokens of each player that has any. For a deleted player the number covers every
     * possible token.
     */
    public Map<UUID, Integer> endedTokens(Collection<UUID> keys) {
        if (keys.isEmpty()) {
            return Map.of();
        }
        return rows(Object[].class, """
                        select * from (
                            select wanted.key, coalesce((select tokens_ended from player where key = wanted.key), 2147483647) as ended
                            from unnest(?1) as wanted(key) offset 0) as found
                        where ended > 0""", keys).stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> (Integer) row[1]));
    }

    /**
     * Returns up to {@code most} anonymous players that have been away for this many days, have no active game, and are
     * not managed.
     */
    public List<UUID> longAway(int days, int most) {
        return rows(UUID.class, """
                        select key from player
                        where realm = '' and not managed and seen_hour < now() - least(?1, 1000000) * interval '1 day' and online_until < now() - least(?1, 1000000) * interval '1 day'
                            and not exists (select from game where white_player = key and not finished)
                            and not exists (select from game where black_player = key and not finished)
                        order by seen_hour limit ?2""", days, most);
    }

    private static Map<UUID, PlayerEntity> byKey(List<PlayerEntity> rows) {
        return rows.stream().collect(Collectors.toMap(player -> player.key, player -> player));
    }
}
