package skak.play.lobby;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.chess.Color;
import skak.game.Snapshot;
import skak.play.NewGame;
import skak.play.batch.CommandQueue;
import skak.store.game.Change;
import skak.store.game.GameRepository;

/** Creates a game in which a partner seats its players. */
@Singleton
public class Seating {
    private final LobbyTransactions transactions;
    private final Players players;
    private final GameRepository stored;
    private final CommandQueue commands;

    Seating(LobbyTransactions transactions, Players players, GameRepository stored, CommandQueue commands) {
        this.transactions = transactions;
        this.players = players;
        this.stored = stored;
        this.commands = commands;
    }

    /** Stores the game, or looks at the one that already has its id. */
    public Uni<Snapshot> create(NewGame wanted, Caller partner) {
        return transactions
                .write(partner, work -> begin(work, wanted, partner))
                .chain(begun -> begun.map(Uni.createFrom()::item).orElseGet(() -> commands.look(wanted.id(), partner)));
    }

    private Optional<Snapshot> begin(LobbyWork work, NewGame wanted, Caller partner) {
        Map<Color, @Nullable UUID> keys = new EnumMap<>(Color.class);
        for (Color color : Color.values()) {
            String id = wanted.settings().sides().get(color).player();
            if (id != null) {
                keys.put(color, players.keyOf(partner, id).orElse(null));
            }
        }
        work.lock(partner, keys.get(Color.WHITE), keys.get(Color.BLACK));
        if (wanted.fingerprint() != null && stored.findGame(wanted.id()).isPresent()) {
            return Optional.empty();
        }
        NewGame game = wanted;
        for (Color color : keys.keySet()) {
            game = game.seating(color, work.player(keys.get(color)).toPlayer(work.now()));
        }
        return Optional.of(work.begin(game, Change.SHELF_LIFE));
    }
}
