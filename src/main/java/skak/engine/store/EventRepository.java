package skak.engine.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import skak.chess.Variant;
import skak.database.Repository;
import skak.game.Event;
import skak.game.Game;
import skak.game.PlayedMove;
import skak.game.Scoresheet;

/** Reads games' histories. */
@ApplicationScoped
@ActivateRequestContext
public class EventRepository implements Repository<EventRun, EventRun.Key> {
    /**
     * This must be one statement, because a concurrent move may transfer a game's recent events to a row of their own.
     * The sub-select hides the number of ids from the planner, which would otherwise plan every call again.
     */
    private static final String RUNS = """
            select nth, run.version, run.events
            from unnest((select ?1), ?2, ?3) with ordinality as wanted(id, after, last, nth),
                lateral (
                    select version, events from game_event
                    where game_id = wanted.id and version > after and version < last
                    union all
                    (select version, events from game_event
                    where game_id = wanted.id and version >= last order by version limit 1)
                    union all
                    select version, recent_events from game where game.id = wanted.id and recent_events is not null) as run
            order by run.version""";

    private record Span(Game game, int after, int last) {}

    private record Run(Long nth, Integer lastVersion, String text) {}

    /** The events with a version above {@code after}, up to and including {@code last}, oldest first. */
    public List<Event> between(Game game, int after, int last) {
        Span span = new Span(game, after, last);
        return events(span, runs(List.of(span)));
    }

    /**
     * Returns the event of the move that now stands at this ply, preceded by the event before it. The list is shorter
     * if the events have been deleted.
     */
    public List<Event> leadingTo(Game game, int ply) {
        // The move's version is above its ply, and at least one below the current version for each later move.
        List<Event> near = between(game, ply - 1, game.version() - (game.board().ply() - ply));
        for (int index = near.size() - 1; index > 0; index--) {
            PlayedMove move = near.get(index).move();
            if (move != null && move.ply() == ply) {
                return near.subList(index - 1, index + 1);
            }
        }
        return List.of();
    }

    /** Returns the scoresheets of all these games, from one query. */
    public List<Scoresheet> scoresheets(List<Game> games) {
        List<Span> spans =
                games.stream().map(game -> new Span(game, 0, game.version())).toList();
        Map<Long, List<Run>> runs = runs(spans).stream().collect(Collectors.groupingBy(Run::nth));
        return IntStream.range(0, games.size())
                .mapToObj(index -> Scoresheet.of(
                        games.get(index), events(spans.get(index), runs.getOrDefault(index + 1L, List.of()))))
                .toList();
    }

    private List<Run> runs(List<Span> spans) {
        return rows(
                Run.class,
                RUNS,
                spans.stream().map(span -> span.game().id()).toList(),
                spans.stream().mapToInt(Span::after).toArray(),
                spans.stream().mapToInt(Span::last).toArray());
    }

    private static List<Event> events(Span span, List<Run> runs) {
        Variant variant = span.game().origin().variant();
        return runs.stream()
                .flatMap(run -> EventText.read(run.text(), run.lastVersion(), variant).stream())
                .filter(event -> event.version() > span.after() && event.version() <= span.last())
                .toList();
    }
}
