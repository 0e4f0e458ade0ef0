package skak.play.lobby;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Function;
import java.util.function.Supplier;
import skak.auth.Caller;
import skak.concurrent.BoundedPool;
import skak.error.DatabaseFailure;
import skak.play.batch.Committed;
import skak.play.batch.Heartbeat;
import skak.player.Player;

/** Runs the lobby's work on threads that no move needs, and announces what each transaction has committed. */
@Singleton
class LobbyTransactions {
    /** One that loses a race for a unique value finds the winner's row the next time. */
    private static final int TRIES = 3;

    /** Anonymous callers have threads of their own, so that they cannot keep a partner's players waiting. */
    private record Pools(BoundedPool writers, BoundedPool readers) {
        Pools(String name) {
            this(new BoundedPool(name, 2, 4096), new BoundedPool(name + " reader", 1, 4096));
        }
    }

    private final Pools forPartners = new Pools("lobby");
    private final Pools forAnonymous = new Pools("open lobby");
    private final LobbyStore store;
    private final Heartbeat heartbeat;
    private final jakarta.enterprise.event.Event<Committed> games;
    private final jakarta.enterprise.event.Event<ChallengesChanged> challenges;

    LobbyTransactions(
            LobbyStore store,
            Heartbeat heartbeat,
            jakarta.enterprise.event.Event<Committed> games,
            jakarta.enterprise.event.Event<ChallengesChanged> challenges) {
        this.store = store;
        this.heartbeat = heartbeat;
        this.games = games;
        this.challenges = challenges;
    }

    <T> Uni<T> read(Caller caller, Supplier<T> query) {
        return poolsOf(caller).readers().run(() -> {
            heartbeat.requireBeating();
            return query.get();
        });
    }

    <T> Uni<T> write(Caller caller, Function<LobbyWork, T> work) {
        return poolsOf(caller).writers().run(() -> commit(work));
    }

    /** The same on the caller's own thread. The work may be run more than once. */
    <T> T commit(Function<LobbyWork, T> work) {
        for (int tries = 1; ; tries++) {
            heartbeat.requireBeating();
            LobbyWork done = new LobbyWork(store);
            try {
                T result = QuarkusTransaction.requiringNew().call(() -> {
                    T answer = work.apply(done);
                    done.finish();
                    return answer;
                });
                games.fire(new Committed(done.games));
                challenges.fire(new ChallengesChanged(done.challenges));
                return result;
            } catch (RuntimeException failure) {
                if (tries == TRIES || DatabaseFailure.of(failure) != DatabaseFailure.ROLLED_BACK) {
                    throw failure;
                }
            }
        }
    }

    private Pools poolsOf(Caller caller) {
        return caller.realm().equals(Player.ANONYMOUS_REALM) ? forAnonymous : forPartners;
    }
}
