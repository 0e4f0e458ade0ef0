package skak.play.lobby;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import skak.concurrent.BackgroundLoops;
import skak.play.batch.Heartbeat;
import skak.player.Challenge;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.ChallengeRepository;

/** Closes the challenges that have run out, and removes old ones. Every instance takes part. */
@Singleton
class ChallengeExpiry {
    private static final int STEP = 200;
    private static final Duration BETWEEN_STEPS = Duration.ofMillis(100);
    private static final Duration WHEN_DONE = Duration.ofMillis(500);

    private final LobbyTransactions transactions;
    private final ChallengeRepository challenges;

    ChallengeExpiry(LobbyTransactions transactions, ChallengeRepository challenges) {
        this.transactions = transactions;
        this.challenges = challenges;
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops, Heartbeat heartbeat) {
        loops.start("expiry of challenges", BETWEEN_STEPS, () -> {
            if (!heartbeat.isBeating()
                    || Math.max(transactions.commit(this::expire), challenges.removeOld(STEP)) < STEP) {
                loops.rest(WHEN_DONE);
            }
        });
    }

    private int expire(LobbyWork work) {
        List<ChallengeEntity> runOut = challenges.lockRunOut(STEP);
        runOut.forEach(challenge -> work.close(challenge, Challenge.Status.EXPIRED));
        return runOut.size();
    }
}
