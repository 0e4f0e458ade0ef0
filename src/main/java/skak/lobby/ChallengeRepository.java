package skak.lobby;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import skak.database.Cursor;
import skak.database.Repository;
import skak.engine.UnitOfWork;

/** Finds and locks challenges. */
@ApplicationScoped
@ActivateRequestContext
class ChallengeRepository implements Repository<ChallengeEntity, UUID> {

    private static final String OPEN = "closedAt is null and expiresAt > instant";
    private static final String NEWEST_FIRST = " and (createdAt, id) < (?2, ?3) order by createdAt desc, id desc";

    /** Whether a challenge is closed, with the id of a topic that contains it. */
    record State(UUID topicId, UUID id, boolean closed) {}

    /** The challenge that an idempotency key stands for, and a hash of its request. */
    record Key(UUID challengeId, String fingerprint) {}

    /** How many pending challenges a player has made, and how many it has received. */
    record Pending(UUID player, long made, long received) {}

    List<ChallengeEntity> withIds(Collection<UUID> ids) {
        return byIds(ids).list();
    }

    Optional<ChallengeEntity> lock(UUID id) {
        return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
    }

    /** Locks these challenges, skipping any that are closed or that another transaction has locked. */
    List<ChallengeEntity> tryLockPending(Collection<UUID> ids) {
        return Repository.lockedIfFree(byIds(ids)).stream()
                .filter(row -> row.closedAt == null)
                .toList();
    }

    List<State> statesOf(Collection<UUID> ids) {
        return rows(
                State.class, "select id as topic, id, closed_at is not null from challenge where id = any(?1)", ids);
    }

    List<Pending> countPending(Collection<UUID> players) {
        return rows(Pending.class, """
                        select key, (select count(*) from challenge where from_key = key and %1$s) as made,
                            (select count(*) from challenge where to_key = key and %1$s) as received
                        from unnest(?1) as key""".formatted("closed_at is null and expires_at > now()"), players);
    }

    /**
     * Looks up the id that was derived from an idempotency key. It leads to the challenge that the request created, or
     * to the existing rematch that the request joined.
     */
    Optional<Key> findKey(UUID id) {
        return rows(Key.class, """
                select id, fingerprint from challenge where id = ?1
                union all select challenge_id, fingerprint from challenge_key where id = ?1""", id).stream().findFirst();
    }

    /**
     * Whether this game was a rematch that reused the start position of the game before it. A day after the game began,
     * its challenge may have been deleted, and then the answer is false.
     */
    boolean repeatedAStart(UUID gameId) {
        return row(
                Boolean.class,
                "select exists (select from challenge where id = ?1 and rematch_of is not null and terms ->> 'fen' is not null)",
                gameId);
    }

    /**
     * Records another idempotency key for a challenge. Returns false if the challenge already has {@code most} keys.
     */
    boolean addKey(UUID id, Key key, int most) {
        return !rows(UUID.class, """
                insert into challenge_key select ?1, ?2, ?3
                where (select count(*) from challenge_key where challenge_id = ?2) < ?4
                returning id""", id, key.challengeId(), key.fingerprint(), most)
                .isEmpty();
    }

    /**
     * Reads the maker's key without loading the entity, because Hibernate would keep that stale copy when the row is
     * locked later.
     */
    Optional<UUID> makerOf(UUID id) {
        return rows(UUID.class, "select from_key from challenge where id = ?1 and from_key is not null", id).stream()
                .findFirst();
    }

    /** Locks the pending challenges that a player has made or received. */
    List<ChallengeEntity> lockPendingOf(UUID player) {
        return Repository.locked(find("(fromKey = ?1 or toKey = ?1) and closedAt is null order by id", player));
    }

    /**
     * Locks the rematches of a game that are pending or were accepted. It never waits: if one is already locked, it
     * throws so that the transaction is retried later.
     */
    List<ChallengeEntity> lockRematches(UUID gameId, UUID one, UUID other) {
        String query = "fromKey in (?2, ?3) and rematchOf = ?1 and (closedAt is null or gameId is not null)";
        List<ChallengeEntity> free = Repository.lockedIfFree(find(query, gameId, one, other));
        if (free.size() < count(query, gameId, one, other)) {
            throw new UnitOfWork.LockedException();
        }
        return free;
    }

    List<ChallengeEntity> lockRunOut(int most) {
        return Repository.lockedIfFree(find("closedAt is null and expiresAt <= instant order by expiresAt")
                .range(0, most - 1));
    }

    /** Returns up to {@code most} of a player's pending challenges that come after {@code last}, newest first. */
    List<ChallengeEntity> pageOfPlayer(UUID player, Cursor last, int most) {
        return Repository.first(
                most,
                find("(fromKey = ?1 or toKey = ?1) and " + OPEN + NEWEST_FIRST, player, last.createdAt(), last.id()));
    }

    /**
     * Returns up to {@code most} of the seeks that this reader can see in a realm and that come after {@code last},
     * newest first.
     */
    List<ChallengeEntity> pageOfSeeks(String realm, UUID reader, Cursor last, int most) {
        String query = """
                from ChallengeEntity c where realm = ?1 and toKey is null and listed and %s
                and (patient or (select p.onlineUntil from PlayerEntity p where p.key = c.fromKey) > instant)
                and not exists (from BlockEntity b where b.id.blocker = c.fromKey and b.id.blocked = ?4)
                and not exists (from BlockEntity b where b.id.blocker = ?4 and b.id.blocked = c.fromKey)""".formatted(OPEN);
        return Repository.first(most, find(query + NEWEST_FIRST, realm, last.createdAt(), last.id(), reader));
    }

    /** Returns these players' challenges that are pending or were closed after {@code since}, oldest first. */
    List<State> pendingOrRecent(Collection<UUID> players, Instant since) {
        return rows(State.class, """
                        select player, id, closed_at is not null from (
                            select from_key as player, %1$s where from_key = any(?1) and closed_at is null
                            union all select from_key, %1$s where from_key = any(?1) and closed_at > ?2
                            union all select to_key, %1$s where to_key = any(?1) and closed_at is null
                            union all select to_key, %1$s where to_key = any(?1) and closed_at > ?2) as found
                        order by created_at""".formatted("id, created_at, closed_at from challenge"), players, since);
    }

    void forgetReasonsBy(UUID player) {
        update("declineReason = null where toKey = ?1 and declineReason is not null", player);
    }

    /**
     * Deletes up to {@code most} challenges that were closed over a day ago, and returns how many it deleted. A
     * challenge is kept while its webhook is still being retried, and a rematch is kept while its game is under way.
     */
    int removeOld(int most) {
        return row(Integer.class, """
                        with gone as (
                            delete from challenge where id = any(array(
                                select id from challenge where closed_at < now() - interval '1 day'
                                and (rematch_of is null or not exists (select from game where game.id = challenge.game_id and not finished))
                                and not exists (select from webhook where webhook.game_id = challenge.id and type = 'challenge.created' and due_at is not null)
                                limit ?1 for update skip locked))
                            returning id),
                        owed as (delete from webhook where game_id in (select id from gone) and type = 'challenge.created')
                        select cast(count(*) as int) from gone""", most);
    }
}
