package skak.play.watch;

import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import skak.game.Snapshot;
import skak.game.clock.Beginning;
import skak.play.batch.Heartbeat;

/** Shows watchers that a game's start time has come. That changes no row, so nothing else would wake them. */
@Singleton
class StartAlarms {
    /** Longer than from one poll to the next, each of which asks again. So no alarm outlives its watchers for long. */
    private static final Duration HORIZON = Duration.ofSeconds(2);

    private final Vertx vertx;
    private final Heartbeat heartbeat;

    StartAlarms(Vertx vertx, Heartbeat heartbeat) {
        this.vertx = vertx;
        this.heartbeat = heartbeat;
    }

    void set(Snapshot known, Consumer<Snapshot> show) {
        if (known.awaitsStart()) {
            Beginning beginning = known.game().clock().control().beginning();
            Instant now = heartbeat.estimateNow();
            Duration wait = Duration.between(now, beginning.from(now));
            if (wait.compareTo(HORIZON) <= 0) {
                vertx.setTimer(
                        wait.toMillis() + 1,
                        timer -> show.accept(known.advancedTo(beginning.from(heartbeat.estimateNow()))));
            }
        }
    }
}
