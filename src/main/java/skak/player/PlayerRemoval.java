package skak.player;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import skak.config.SkakConfig;
import skak.database.Chores;
import skak.database.Database;
import skak.engine.Transactions;
import skak.engine.UnitOfWork;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.identity.Authenticator;
import skak.identity.Caller;
import skak.identity.PlayerEntity;
import skak.identity.PlayerRepository;

/**
 * Deletes players, and removes their names from their games. The player's row is deleted in the last step, so a retry
 * can finish interrupted work.
 */
@Singleton
public class PlayerRemoval {
    private static final int CLEAN_UP_STEP = 20;

    /**
     * The CDI event for a locked player that is being deleted. Each feature removes its references to the player in the
     * same transaction. The event may be fired more than once.
     */
    public record Leaving(UnitOfWork work, UUID key) {}

    private final Transactions transactions;
    private final Database database;
    private final PlayerRepository rows;
    private final Players players;
    private final Authenticator authenticator;
    private final Event<Leaving> leaving;

    PlayerRemoval(
            Transactions transactions,
            Database database,
            PlayerRepository rows,
            Players players,
            Authenticator authenticator,
            Event<Leaving> leaving) {
        this.transactions = transactions;
        this.database = database;
        this.rows = rows;
        this.players = players;
        this.authenticator = authenticator;
        this.leaving = leaving;
    }

    Uni<Void> remove(Caller caller, String id) {
        return database.read(caller.tenant(), () -> players.ownKey(caller, id)).chain(key -> remove(caller, key));
    }

    /**
     * Deletes up to {@code most} anonymous players that have been inactive for {@code days} days, and returns how many
     * candidates it found.
     */
    int removeLongAway(int days, int most) {
        List<UUID> away = rows.longAway(days, most);
        for (UUID key : away) {
            transactions.commit(work -> work.tryLock(List.of(key)).isEmpty()
                    && work.activeGames(key) == 0
                    && !work.player(key).toPlayer(work.now()).online()
                    && step(work, key));
        }
        return away.size();
    }

    void start(@Observes StartupEvent event, SkakConfig config, Chores chores) {
        int days = config.anonymousKeepDays();
        if (days > 0) {
            chores.repeatInSteps(
                    "clean-up of anonymous players",
                    Duration.ofSeconds(10),
                    () -> removeLongAway(days, CLEAN_UP_STEP) == CLEAN_UP_STEP);
        }
    }

    private Uni<Void> remove(Caller caller, UUID key) {
        return transactions
                .write(caller, work -> {
                    work.lock(caller, key);
                    PlayerEntity player = work.player(key);
                    // A suspended user could otherwise sign in again as a new player.
                    if ((player.managed || player.suspended) && caller.partner() == null) {
                        throw RequestException.forbidden("This player is " + (player.managed ? "managed" : "suspended")
                                + ", so only its partner may delete it.");
                    }
                    return step(work, key);
                })
                .chain(more -> more
                        ? remove(caller, key)
                        : Uni.createFrom().voidItem().invoke(() -> authenticator.forget(key)));
    }

    /** Does one transaction's share of the deletion. Returns true if there is more to do. */
    private boolean step(UnitOfWork work, UUID key) {
        PlayerEntity player = work.player(key);
        if (work.activeGames(key) > 0) {
            throw new RequestException(
                    ErrorCode.PLAYER_IS_PLAYING,
                    "The player has a game under way. Delete the player once its games have ended.");
        }
        leaving.fire(new Leaving(work, key));
        if (work.eraseFromGames(key)) {
            return true;
        }
        rows.delete(player);
        return false;
    }
}
