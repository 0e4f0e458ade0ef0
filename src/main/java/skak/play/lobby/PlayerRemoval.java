package skak.play.lobby;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import skak.auth.Caller;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.player.Challenge;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.PlayerEntity;

/** Deletes players, and takes their names out of their games. */
@Singleton
public class PlayerRemoval {
    /** The games of each colour that one transaction changes. The player goes in the last, so a retry can finish the work. */
    private static final int STEP = 1000;

    private final LobbyTransactions transactions;
    private final LobbyStore store;
    private final Players players;
    private final SignIns signIns;

    PlayerRemoval(LobbyTransactions transactions, LobbyStore store, Players players, SignIns signIns) {
        this.transactions = transactions;
        this.store = store;
        this.players = players;
        this.signIns = signIns;
    }

    public Uni<Void> remove(Caller caller, String id) {
        return transactions.read(caller, () -> players.ownKey(caller, id)).chain(key -> remove(caller, key));
    }

    /** Removes up to {@code most} anonymous players that have been away for so many days, and says how many it found. */
    public int removeLongAway(int days, int most) {
        List<UUID> away = store.players().longAway(days, most);
        for (UUID key : away) {
            transactions.commit(work -> {
                work.tryLock(List.of(key));
                return work.isLocked(key)
                        && work.commitments(key).games() == 0
                        && !work.player(key).toPlayer(work.now()).online()
                        && step(work, key);
            });
        }
        return away.size();
    }

    private Uni<Void> remove(Caller caller, UUID key) {
        return transactions
                .write(caller, work -> {
                    work.lock(caller, key);
                    return step(work, key);
                })
                .chain(more ->
                        more ? remove(caller, key) : Uni.createFrom().voidItem().invoke(() -> signIns.forget(key)));
    }

    /** True if there is more to do. */
    private boolean step(LobbyWork work, UUID key) {
        PlayerEntity player = work.player(key);
        if (work.commitments(key).games() > 0) {
            throw new RequestException(
                    ErrorCode.PLAYER_IS_PLAYING, "The player has a game under way. It must end first.");
        }
        for (ChallengeEntity pending : store.challenges().lockPendingOf(key)) {
            work.close(pending, key.equals(pending.fromKey) ? Challenge.Status.CANCELLED : Challenge.Status.DECLINED);
        }
        if (store.seats().erase(key, STEP)) {
            return true;
        }
        store.challenges().forgetReasonsBy(key);
        store.players().delete(player);
        return false;
    }
}
