package skak.play;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import skak.chess.Fen;
import skak.game.Event;
import skak.game.Game;
import skak.game.command.PlayMove;
import skak.store.EventRepository;

/** Reads a game's past, as far as a snapshot of it: what has happened since is left for the next request. */
@Singleton
public class History {
    public static final int PAGE = 1000;

    private final Workers readers = new Workers("history", 3, 2048);
    private final EventRepository events;

    History(EventRepository events) {
        this.events = events;
    }

    /** Up to {@link #PAGE} events with a version above {@code after}. */
    public CompletableFuture<List<Event>> page(Game game, int after) {
        if (after >= game.version()) {
            return CompletableFuture.completedFuture(List.of());
        }
        return readers.run(() -> events.between(game.id(), after, Math.min(after + PAGE, game.version())));
    }

    /** The events that are moves. */
    public CompletableFuture<List<Event>> moves(Game game) {
        return readers.run(() -> events.between(game.id(), 0, game.version()).stream()
                .filter(event -> event.move() != null)
                .toList());
    }

    /** Whether this very move, by this seat, was played at the ply that it expects. */
    CompletableFuture<Boolean> holds(Game game, PlayMove move) {
        Integer ply = move.expectedPly();
        if (ply == null || ply >= game.board().ply()) {
            return CompletableFuture.completedFuture(false);
        }
        return readers.run(() -> {
            List<Event> pair = events.leadingTo(game.id(), ply + 1);
            return move.repeats(
                    Fen.parse(pair.get(0).fen()), requireNonNull(pair.get(1).move()));
        });
    }

    @PreDestroy
    void stop() {
        readers.close();
    }
}
