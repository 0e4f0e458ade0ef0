package skak.play;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import skak.concurrent.BackgroundLoops;
import skak.config.SkakConfig;
import skak.play.batch.Heartbeat;
import skak.play.lobby.PlayerRemoval;
import skak.store.game.GameRepository;

/** Removes anonymous games that have lain unchanged, and players that have been away, for {@code SKAK_ANONYMOUS_KEEP_DAYS}. Every instance takes part. */
@Singleton
class AnonymousCleanup {
    /** Few enough that a step is short even if all are the longest games there can be. */
    private static final int STEP = 20;

    /** More would reach back past the earliest time that PostgreSQL has. */
    private static final int LONGEST_KEEP_DAYS = 1_000_000;

    private static final Duration BETWEEN_STEPS = Duration.ofMillis(50);
    private static final Duration WHEN_DONE = Duration.ofSeconds(10);

    void start(
            @Observes StartupEvent event,
            SkakConfig config,
            BackgroundLoops loops,
            GameRepository games,
            PlayerRemoval players,
            Heartbeat heartbeat) {
        int days = Math.min(config.anonymousKeepDays(), LONGEST_KEEP_DAYS);
        if (days > 0) {
            loops.start("clean-up of anonymous games and players", BETWEEN_STEPS, () -> {
                if (!heartbeat.isBeating()
                        || Math.max(games.removeAnonymous(days, STEP), players.removeLongAway(days, STEP)) < STEP) {
                    loops.rest(WHEN_DONE);
                }
            });
        }
    }
}
