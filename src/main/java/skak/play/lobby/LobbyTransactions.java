package skak.play.lobby;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Function;
import java.util.function.Supplier;
import skak.concurrent.BoundedPool;
import skak.error.DatabaseFailure;
import skak.play.batch.Committed;
import skak.play.batch.Heartbeat;

/** Runs the lobby's work on threads that no move needs, and announces what each transaction has committed. */
@Singleton
class LobbyTransactions {
    /** One that loses a race for a unique value finds the winner's row the next time. */
    private static final int TRIES = 3;

    private final BoundedPool writers = new BoundedPool("lobby", 3, 4096);
    private final BoundedPool readers = new BoundedPool("lobby reader", 2, 4096);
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

    <T> Uni<T> read(Supplier<T> query) {
        return readers.run(() -> {
            heartbeat.requireBeating();
            return query.get();
        });
    }

    <T> Uni<T> write(Function<LobbyWork, T> work) {
        return writers.run(() -> commit(work));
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
}
