package skak.play;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.Map;
import skak.game.Event;
import skak.game.Reason;
import skak.game.Words;
import skak.play.desk.Commits;
import skak.play.live.Watchers;
import skak.store.DueGames;

/** Counts what this instance commits. No label takes more than a fixed set of values. */
@Singleton
class GameMetrics {
    private final Counter created;
    private final Counter moves;
    private final Map<Reason, Counter> finished = new EnumMap<>(Reason.class);

    GameMetrics(MeterRegistry metrics, Watchers watchers, DueGames due) {
        // Prometheus reserves the ending "_created", and would cut it off.
        created = Counter.builder("skak.games.started")
                .description("Games created")
                .register(metrics);
        moves = Counter.builder("skak.moves").description("Moves played").register(metrics);
        for (Reason reason : Reason.values()) {
            finished.put(
                    reason,
                    Counter.builder("skak.games.finished")
                            .description("Games finished")
                            .tag("reason", Words.of(reason))
                            .register(metrics));
        }
        Gauge.builder("skak.watchers", watchers::count)
                .description("Waiting requests and open streams")
                .register(metrics);
        Gauge.builder("skak.sweeper.lag", () -> due.lag().toMillis() / 1000.0)
                .description("How long the game that is most overdue for a check has waited")
                .baseUnit("seconds")
                .register(metrics);
    }

    void start(@Observes StartupEvent event, Commits commits) {
        commits.listen((snapshot, events) -> events.forEach(this::count));
    }

    private void count(Event event) {
        switch (event.type()) {
            case CREATED -> created.increment();
            case MOVED -> moves.increment();
            case FINISHED ->
                requireNonNull(finished.get(requireNonNull(event.outcome()).reason()))
                        .increment();
            default -> {}
        }
    }
}
