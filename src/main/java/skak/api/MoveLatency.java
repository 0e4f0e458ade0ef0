package skak.api;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Times each move from its arrival to its commit or refusal, without any wait for the reply. */
@Singleton
class MoveLatency {
    private final Timer timer;

    MoveLatency(MeterRegistry metrics) {
        timer = Timer.builder("skak.move.latency")
                .description("From a move's arrival to its commit or refusal")
                .serviceLevelObjectives(IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(metrics);
    }

    <T> CompletableFuture<T> time(Supplier<CompletableFuture<T>> move) {
        Timer.Sample sample = Timer.start();
        return move.get().whenComplete((played, refused) -> sample.stop(timer));
    }
}
