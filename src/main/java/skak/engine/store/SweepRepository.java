package skak.engine.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import skak.database.Repository;
import skak.game.Snapshot;

/**
 * Manages each game's {@code sweep_at}, the time when the sweeper must check it. Unless the game is claimed, that time
 * is no later than its deadline. A move can only lower the time, and seldom does, so most moves update no index. Each
 * statement here is its own transaction and waits for no lock, so none delays a move.
 */
@ApplicationScoped
@ActivateRequestContext
public class SweepRepository implements Repository<GameEntity, UUID> {
    /** Claims games that have been due for at least {@code grace}. Other sweepers skip them until the lease expires. */
    public List<UUID> claim(int most, Duration grace, Duration lease) {
        return rows(UUID.class, """
                        update game set sweep_at = now() + ?3 * interval '1 ms'
                        where id = any(array(
                            select id from game where sweep_at <= now() - ?2 * interval '1 ms'
                            order by sweep_at limit ?1 for no key update skip locked))
                        returning id""", most, grace, lease);
    }

    /** Sets the time of each game's next check, unless the game has changed since this snapshot. */
    public void postpone(List<Snapshot> seen) {
        rows(
                UUID.class,
                """
                        with free as (
                            select game.id, seen.deadline
                            from unnest(?1, ?2, ?3) as seen(id, version, deadline)
                            join game on game.id = seen.id and game.version = seen.version
                            for no key update of game skip locked)
                        update game set sweep_at = free.deadline from free where game.id = free.id
                        returning game.id""",
                seen.stream().map(one -> one.game().id()).toList(),
                seen.stream().mapToInt(one -> one.game().version()).toArray(),
                seen.stream().map(Snapshot::nextCheck).toArray(Instant[]::new));
    }

    /** Returns how long the most overdue game has waited for its check, or zero if none is due. */
    public Duration lag() {
        Object[] times = getEntityManager()
                .createQuery("select min(sweepAt), instant from GameEntity", Object[].class)
                .getSingleResult();
        return times[0] instanceof Instant due && times[1] instanceof Instant now && due.isBefore(now)
                ? Duration.between(due, now)
                : Duration.ZERO;
    }
}
