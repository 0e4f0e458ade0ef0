package skak.engine.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.database.Cursor;
import skak.database.Repository;
import skak.game.Game;

/** The queries on games that are not on the path of a move. */
@ApplicationScoped
@ActivateRequestContext
public class GameRepository implements Repository<GameEntity, UUID> {

    /** Returns the game as it is stored, without checking its clock. */
    public Optional<Game> findGame(UUID id) {
        return findByIdOptional(id).map(GameEntity::toGame);
    }

    /**
     * Removes up to {@code most} anonymous games that have not changed for this many days, and returns how many it
     * removed. It waits for no lock. It leaves a game whose clock is still running, which will end on time.
     */
    public int removeAnonymous(int days, int most) {
        return row(Integer.class, """
                with gone as (
                    delete from game where id = any(array(
                        select id from game
                        where partner is null and created_at < now() - least(?1, 1000000) * interval '1 day' and changed_at < now() - least(?1, 1000000) * interval '1 day'
                            and (finished or total_ms + per_move_ms = 0)
                        order by created_at limit ?2 for update skip locked))
                    returning id),
                history as (delete from game_event where game_id = any(array(select id from gone)))
                select cast(count(*) as int) from gone""", days, most);
    }

    /** Removes a finished game with its events and any pending webhooks, and returns the number of games removed. */
    public int remove(UUID id) {
        return row(Integer.class, """
            with gone as (delete from game where id = ?1 and finished returning id),
            history as (delete from game_event where game_id in (select id from gone)),
                        owed as (delete from webhook where game_id in (select id from gone))
            select cast(count(*) as int) from gone""", id);
    }

    /** Returns the revisions of the games that exist. */
    public List<Revision> revisions(Collection<UUID> ids) {
        return rows(Revision.class, Revision.SELECT + "id = any(?1)", ids);
    }

    /**
     * Returns up to {@code most} of a partner's games that come after {@code last}, newest first. A null filter matches
     * any game. Each query reads one short range of one index, however many games there are.
     */
    public List<Cursor> pageOfPartner(
            String partner,
            @Nullable Boolean finished,
            @Nullable String ref,
            @Nullable UUID groupId,
            Cursor last,
            int most) {
        Map<String, Object> values = new HashMap<>(Map.of("partner", partner));
        String owned = "setup.partner = :partner";
        if (groupId != null) {
            values.put("group", groupId);
            owned += " and setup.groupId = :group";
        }
        List<String> ranges = List.of(owned);
        if (ref != null) {
            values.put("ref", ref);
            ranges = List.of(owned + " and state.white.ref = :ref", owned + " and state.black.ref = :ref");
        }
        return page(ranges, values, finished, last, most);
    }

    /** Like {@link #pageOfPartner}, for a player's games. */
    public List<Cursor> pageOfPlayer(UUID key, @Nullable Boolean finished, Cursor last, int most) {
        List<String> ranges = List.of("state.white.player = :key", "state.black.player = :key");
        return page(ranges, Map.of("key", key), finished, last, most);
    }

    /** Like {@link #pageOfPartner}, for a player's finished rated games. */
    public List<Cursor> pageOfRated(UUID key, Cursor last, int most) {
        String rated = ".player = :key and state.ratings is not null";
        return page(List.of("state.white" + rated, "state.black" + rated), Map.of("key", key), true, last, most);
    }

    /**
     * Returns up to {@code most} of a group's games after {@code last}, oldest first. If {@code last} is null, it
     * starts at the first game.
     */
    public List<Revision> pageOfGroup(UUID groupId, @Nullable Cursor last, int most) {
        Cursor after = last == null ? new Cursor(Instant.EPOCH, new UUID(0, 0)) : last;
        String query =
                Revision.SELECT + "group_id = ?1 and (created_at, id) > (?2, ?3) order by created_at, id limit ?4";
        return rows(Revision.class, query, groupId, after.createdAt(), after.id(), most);
    }

    /** The games of all these groups, oldest first. */
    public List<Revision> ofGroups(Collection<UUID> groupIds) {
        return rows(Revision.class, Revision.SELECT + "group_id = any(?1) order by created_at, id", groupIds);
    }

    private List<Cursor> page(
            List<String> ranges, Map<String, Object> given, @Nullable Boolean onlyFinished, Cursor last, int most) {
        Map<String, Object> values = new HashMap<>(given);
        values.putAll(Map.of("at", last.createdAt(), "id", last.id()));
        Set<Cursor> found = new TreeSet<>(Cursor.NEWEST_FIRST);
        // Query active games first. A game that finishes between the queries is then found twice, and never missed.
        for (boolean finished : onlyFinished == null ? List.of(false, true) : List.of(onlyFinished)) {
            values.put("finished", finished);
            for (String range : ranges) {
                String query = """
                    select setup.createdAt, id from GameEntity
                    where %s and state.finished = :finished and (setup.createdAt, id) < (:at, :id)
                    order by setup.createdAt desc, id desc""".formatted(range);
                found.addAll(Repository.first(most, find(query, values).project(Cursor.class)));
            }
        }
        return found.stream().limit(most).toList();
    }
}
