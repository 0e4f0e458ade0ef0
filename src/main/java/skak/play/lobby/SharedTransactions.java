package skak.play.lobby;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.concurrent.Arrival;
import skak.concurrent.BackgroundLoops;
import skak.concurrent.EventLoops;
import skak.concurrent.Queues;
import skak.error.DatabaseFailure;
import skak.error.RequestException;
import skak.game.RefusedException;

/**
 * Lets the requests that wait share one transaction, as moves share a commit: a crowd may seek in the same second, and
 * most of what a transaction costs is the same for any number.
 */
@Singleton
class SharedTransactions {
    private static final int LARGEST = 200;

    /** One request's part. It must change nothing before it has passed every check that may refuse it. */
    record Step<T>(List<UUID> players, Function<LobbyWork, T> work) {}

    private static final class Request<T> {
        final Supplier<Step<T>> plan;
        final CompletableFuture<T> answer = new CompletableFuture<>();
        final Arrival arrival = Arrival.now();

        @Nullable
        Step<T> step;

        Runnable reply = () -> {};

        Request(Supplier<Step<T>> plan) {
            this.plan = plan;
        }

        Stream<UUID> plan() {
            step = null;
            attempt(() -> step = plan.get());
            return step == null ? Stream.of() : step.players().stream();
        }

        void run(LobbyWork work) {
            Step<T> planned = step;
            if (planned != null) {
                attempt(() -> {
                    T result = planned.work().apply(work);
                    reply = () -> answer.complete(result);
                });
            }
        }

        private void attempt(Runnable part) {
            try {
                part.run();
            } catch (RequestException | RefusedException refused) {
                reply = () -> answer.completeExceptionally(refused);
            }
        }
    }

    private final BlockingQueue<Request<?>> waiting = new LinkedBlockingQueue<>(4096);
    private final LobbyTransactions transactions;

    SharedTransactions(LobbyTransactions transactions) {
        this.transactions = transactions;
    }

    /** The plan runs in the transaction too, before any player is locked. */
    <T> Uni<T> write(Supplier<Step<T>> plan) {
        return EventLoops.resumeAfter(() -> {
            Request<T> request = new Request<>(plan);
            if (!waiting.offer(request)) {
                throw RequestException.busy();
            }
            return request.answer;
        });
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops) {
        loops.start("maker of challenges", Duration.ZERO, this::commitWaiting);
    }

    private void commitWaiting() throws InterruptedException {
        List<Request<?>> requests = Queues.takeSome(waiting, LARGEST);
        requests.removeIf(
                request -> request.arrival.isStale() && request.answer.completeExceptionally(RequestException.busy()));
        if (requests.isEmpty()) {
            return;
        }
        try {
            transactions
                    .commit(work -> {
                        work.lock(requests.stream().flatMap(Request::plan).toList());
                        requests.forEach(request -> request.run(work));
                        return requests;
                    })
                    .forEach(request -> request.reply.run());
        } catch (RuntimeException failure) {
            RuntimeException reported = DatabaseFailure.forCaller(failure);
            requests.forEach(request -> request.answer.completeExceptionally(reported));
        }
    }
}
