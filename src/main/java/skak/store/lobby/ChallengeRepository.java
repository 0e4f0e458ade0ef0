package skak.store.lobby;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import skak.player.Player;
import skak.store.game.Cursor;

/** Finds and locks challenges. */
@ApplicationScoped
@ActivateRequestContext
public class ChallengeRepository implements PanacheRepositoryBase<ChallengeEntity, UUID> {
    private static final String BY_IDS =
            "from ChallengeEntity where cast(sql('? = any(?)', id, :ids) as Boolean) order by id";
    private static final String OPEN = "closedAt is null and expiresAt > instant";
    private static final String NEWEST_FIRST = " and (createdAt, id) < (?2, ?3) order by createdAt desc, id desc";

    /** What pairing needs to know of a seek. Those with the same {@code pool} have one realm and equal terms. */
    public record Seek(UUID id, UUID maker, long pool) {}

    /** A challenge, and whether it is closed, as it concerns one of its players. */
    public record Concern(UUID player, UUID id, boolean closed) {}

    public List<ChallengeEntity> withIds(Collection<UUID> ids) {
        return list(BY_IDS, Map.of("ids", ids.toArray(UUID[]::new)));
    }

    public List<ChallengeEntity> lock(Collection<UUID> ids) {
        return find(BY_IDS, Map.of("ids", ids.toArray(UUID[]::new)))
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    /** It loads no entity, as Hibernate would keep that stale copy when the row is locked later. */
    public Optional<UUID> makerOf(UUID id) {
        return getSession()
                .createSelectionQuery("select fromKey from ChallengeEntity where id = ?1", UUID.class)
                .setParameter(1, id)
                .uniqueResultOptional();
    }

    /** Made or received. */
    public List<ChallengeEntity> lockPendingOf(UUID player) {
        return find("(fromKey = ?1 or toKey = ?1) and closedAt is null order by id", player)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    public List<ChallengeEntity> lockRematches(UUID gameId, UUID one, UUID other) {
        return find("fromKey in (?2, ?3) and rematchOf = ?1 and closedAt is null order by id", gameId, one, other)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    public List<ChallengeEntity> lockRunOut(int most) {
        return Locks.skippingLocked(find("closedAt is null and expiresAt <= instant order by expiresAt"))
                .range(0, most - 1)
                .list();
    }

    /** Up to {@code most} of a player's pending ones that come after {@code last}, newest first. */
    public List<ChallengeEntity> pageOfPlayer(UUID player, Cursor last, int most) {
        return find("(fromKey = ?1 or toKey = ?1) and " + OPEN + NEWEST_FIRST, player, last.createdAt(), last.id())
                .range(0, most - 1)
                .list();
    }

    /** The same for the seeks that a realm shows. */
    public List<ChallengeEntity> pageOfSeeks(String realm, Cursor last, int most) {
        String query = """
                from ChallengeEntity c where realm = ?1 and toKey is null and listed and %s
                and (patient or (select p.onlineUntil from PlayerEntity p where p.key = c.fromKey) > instant)""".formatted(OPEN);
        return find(query + NEWEST_FIRST, realm, last.createdAt(), last.id())
                .range(0, most - 1)
                .list();
    }

    /** Those of these players that are pending, or were closed after an instant, oldest first. */
    public List<Concern> pendingOrRecent(Collection<UUID> players, Instant since) {
        return getSession()
                .createNativeQuery("""
                        select player, id, closed_at is not null from (
                            select from_key as player, %1$s where from_key = any(:keys) and closed_at is null
                            union all select from_key, %1$s where from_key = any(:keys) and closed_at > :since
                            union all select to_key, %1$s where to_key = any(:keys) and closed_at is null
                            union all select to_key, %1$s where to_key = any(:keys) and closed_at > :since) as found
                        order by created_at""".formatted("id, created_at, closed_at from challenge"), Concern.class)
                .setParameter("keys", players.toArray(UUID[]::new))
                .setParameter("since", since)
                .getResultList();
    }

    /**
     * The seeks that may have some other to be paired with, oldest first: up to {@code most} for each colour of each pool.
     * One whose maker has no room for a game is not among them, or enough of those would hide all newer ones. Games are
     * counted last, as most pools have nothing to pair.
     */
    public List<Seek> pairable(int most) {
        return getSession()
                .createNativeQuery("""
                        select id, from_key, pool from (
                            select *, row_number() over (partition by pool, color order by created_at) as nth from (
                                select id, from_key, created_at, color, dense_rank() over (order by realm, terms) as pool,
                                    min(cast(from_key as text)) over pool < max(cast(from_key as text)) over pool as has_two_makers,
                                    min(color) over pool < max(color) over pool or color = 'random' as has_fitting_colors
                                from challenge
                                where closed_at is null and to_key is null and listed and expires_at > now()
                                    and (patient or (select online_until from player where key = from_key) > now())
                                window pool as (partition by realm, terms)) as seeks
                            where has_two_makers and has_fitting_colors
                                and (select count(*) from game where white_player = from_key and not finished)
                                    + (select count(*) from game where black_player = from_key and not finished) < :games) as ready
                        where nth <= :most
                        order by created_at, id""", Seek.class)
                .setParameter("games", Player.MOST_ACTIVE_GAMES)
                .setParameter("most", most)
                .getResultList();
    }

    /** Whether this transaction is now the only one that pairs. Two would only get in each other's way. */
    public boolean takeTurnAtPairing() {
        return getSession()
                .createNativeQuery(
                        "select pg_try_advisory_xact_lock(hashtext('skak'), hashtext('pairing'))", Boolean.class)
                .getSingleResult();
    }

    public void forgetReasonsBy(UUID player) {
        update("declineReason = null where toKey = ?1 and declineReason is not null", player);
    }

    /** Removes up to {@code most} that were closed over a day ago, and says how many. One stays while a webhook of it is tried. */
    public int removeOld(int most) {
        return getSession()
                .createNativeQuery("""
                        with gone as (
                            delete from challenge where id = any(array(
                                select id from challenge where closed_at < now() - interval '1 day'
                                    and not exists (select from webhook where webhook.game_id = challenge.id and type = 'challenge.created' and due_at is not null)
                                limit :most for update skip locked))
                            returning id),
                        owed as (delete from webhook where game_id in (select id from gone) and type = 'challenge.created')
                        select count(*) from gone""", Integer.class)
                .setParameter("most", most)
                .getSingleResult();
    }
}
