package skak.engine;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import skak.engine.batch.KnownSeats;
import skak.error.RequestException;
import skak.game.Snapshot;
import skak.identity.Caller;
import skak.watch.Watcher;
import skak.watch.Watchers;

/**
 * Opens watchers of games for the current request. Each is opened before its game is read, so that no change is missed
 * in between.
 */
@Singleton
public class GameWatchers {
    private final Watchers watchers;
    private final KnownSeats seats;
    private final Games games;

    GameWatchers(Watchers watchers, KnownSeats seats, Games games) {
        this.watchers = watchers;
        this.seats = seats;
        this.games = games;
    }

    /** Opens a watcher and reads the game. Refuses the request if there is no room. */
    public Uni<GameWatcher> open(UUID id, Caller caller) {
        Watchers.Opener opener = watchers.of(caller);
        Uni<Snapshot> look = games.look(id, caller);
        Uni<GameWatcher> open = Uni.createFrom()
                .item(() -> opener.tryOpen(GameItem.GAME.of(id), seats.isPlayer(id, caller))
                        .orElseThrow(RequestException::noRoomToWatch))
                .chain(watcher -> look.map(first -> new GameWatcher(watcher, first)));
        // Players have extra room, and only the game's row shows whether an unknown token is a player's.
        boolean unproven = caller.credentialHash() != null && caller.partner() == null && !seats.isPlayer(id, caller);
        return unproven ? look.replaceWith(open) : open;
    }

    /** Opens a watcher if there is room, for a request that will change the game in either case. */
    public Optional<Watcher> tryOpen(UUID id, Caller caller) {
        return watchers.of(caller).tryOpen(GameItem.GAME.of(id), seats.isPlayer(id, caller));
    }
}
