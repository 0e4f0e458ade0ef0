package skak.play;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import skak.chess.Fen;
import skak.concurrent.BoundedPool;
import skak.concurrent.EventLoops;
import skak.game.Event;
import skak.game.Game;
import skak.game.Line;
import skak.game.Rewind;
import skak.game.Scoresheet;
import skak.game.command.PlayMove;
import skak.store.game.EventRepository;

/** Reads a game's past, as far as a snapshot of it: what has happened since is left for the next request. */
@Singleton
public class GameHistory {
    private record Range(UUID gameId, Instant createdAt, int after, int last, boolean forPlayer) {}

    private static final int MOST_CACHED_EVENTS = 1024;

    private final BoundedPool readers = new BoundedPool("history", 3, 2048);

    /** Apart from the readers, so that a flood of reads cannot hold up a player's stream, or the retry of a move. */
    private final BoundedPool forPlayers = new BoundedPool("players' history", 2, 8192);

    /** A crowd is woken a few at a time, and all of it wants the same events. A read that fails is not kept. */
    private final AsyncCache<Range, List<Event>> recent = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_EVENTS)
            .<Range, List<Event>>weigher((range, read) -> 1 + read.size())
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .buildAsync();

    private final EventRepository events;

    GameHistory(EventRepository events) {
        this.events = events;
    }

    /** Up to {@code most} events with a version above {@code after}. */
    public Uni<List<Event>> page(Game game, int after, int most, boolean forPlayer) {
        if (after >= game.version()) {
            return Uni.createFrom().item(List.of());
        }
        int last = Math.min(after + most, game.version());
        Range range = new Range(game.id(), game.origin().createdAt(), after, last, forPlayer);
        // A copy, as a reader that leaves cancels its future.
        return EventLoops.resumeAfter(() -> recent.get(
                        range, (key, unused) -> pool(forPlayer).submit(() -> events.between(game, after, last)))
                .copy());
    }

    /** The moves that stand. */
    public Uni<List<Event>> moves(Game game, boolean forPlayer) {
        return pool(forPlayer).run(() -> readMoves(game));
    }

    public Uni<Scoresheet> scoresheet(Game game) {
        return readers.run(() -> readScoresheets(List.of(game)).get(0));
    }

    /** On the caller's own thread. */
    public List<Scoresheet> readScoresheets(List<Game> games) {
        return events.scoresheets(games);
    }

    private BoundedPool pool(boolean forPlayer) {
        return forPlayer ? forPlayers : readers;
    }

    private List<Event> readMoves(Game game) {
        return Line.of(events.between(game, 0, game.version()));
    }

    Uni<Rewind> rewind(Game game) {
        return forPlayers.run(() -> Rewind.of(game, readMoves(game)));
    }

    /** Whether this very move, by this seat, was played at the ply that it expects. */
    Uni<Boolean> holds(Game game, PlayMove move) {
        Integer ply = move.expectedPly();
        if (ply == null
                || ply < game.origin().openingPly()
                || ply >= game.board().ply()) {
            return Uni.createFrom().item(false);
        }
        return forPlayers
                .run(() -> events.leadingTo(game, ply + 1))
                .map(pair -> pair.size() == 2
                        && move.repeats(
                                Fen.parse(pair.get(0).fen(), game.origin().variant()),
                                requireNonNull(pair.get(1).move())));
    }
}
