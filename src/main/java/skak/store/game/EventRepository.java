package skak.store.game;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import skak.game.Event;
import skak.game.Game;
import skak.game.Scoresheet;
import skak.game.clock.Millis;

/** Reads games' histories. */
@ApplicationScoped
@ActivateRequestContext
public class EventRepository implements PanacheRepositoryBase<EventEntity, EventEntity.Key> {
    /** The events with a version above {@code after}, up to and including {@code last}, oldest first. */
    public List<Event> between(UUID gameId, int after, int last) {
        return list("id.gameId = ?1 and id.version > ?2 and id.version <= ?3 order by id.version", gameId, after, last)
                .stream()
                .map(EventEntity::toEvent)
                .toList();
    }

    /** The event before the move that stands at this ply, and that move's event. Fewer if they have been deleted. */
    public List<Event> leadingTo(Game game, int ply) {
        UUID gameId = game.id();
        // A move's version is above its ply, and seldom by much: the scan starts there, unless the ply may have come
        // twice.
        String order = game.takebacks().count() == 0 ? "asc" : "desc";
        EventEntity moved = find(
                        "id.gameId = ?1 and id.version > ?2 and id.version <= ?3 and move.ply = ?2 order by id.version "
                                + order,
                        gameId,
                        ply,
                        game.version())
                .firstResult();
        return moved == null ? List.of() : between(gameId, moved.id.version() - 2, moved.id.version());
    }

    /**
     * Those of all these games, from one query with one row for each: a round has tens of thousands of moves. Of the moves
     * that a takeback has given the same ply, the last stands.
     */
    public List<Scoresheet> scoresheets(List<Game> games) {
        List<Object[]> rows = getSession()
                .createNativeQuery("""
          select line.* from unnest(:ids, :versions, :plies) with ordinality as game(id, version, ply, nth),
              lateral (
                  select array_agg(san order by ply) as moves, array_agg(left_ms order by ply) as clocks from (
                      select distinct on (ply) ply, san, case actor when 'white' then white_left_ms else black_left_ms end as left_ms
                      from game_event as event
                      where game_id = game.id and event.version <= game.version and event.ply <= game.ply
                      order by ply, version desc) as standing) as line
          order by nth""", Object[].class)
                .setParameter("ids", games.stream().map(Game::id).toArray(UUID[]::new))
                .setParameter("versions", games.stream().mapToInt(Game::version).toArray())
                .setParameter(
                        "plies",
                        games.stream().mapToInt(game -> game.board().ply()).toArray())
                .getResultList();
        return IntStream.range(0, games.size())
                .mapToObj(index -> scoresheet(games.get(index), rows.get(index)))
                .toList();
    }

    private static Scoresheet scoresheet(Game game, Object[] row) {
        if (!(row[0] instanceof String[] moves) || !(row[1] instanceof Long[] clocks)) {
            return new Scoresheet(game, List.of());
        }
        return new Scoresheet(
                game,
                IntStream.range(0, moves.length)
                        .mapToObj(ply -> new Scoresheet.Entry(moves[ply], Millis.toDuration(clocks[ply])))
                        .toList());
    }
}
