package skak.concurrent;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import skak.error.DatabaseFailure;

/**
 * Lets requests that are waiting for a pool share one task, because a query or a commit costs nearly the same for many
 * requests as for one. The request whose turn comes takes other waiting requests of its priority along.
 */
public final class Batcher<Q, A> {
    /** One request, with the future that its batch must complete. */
    public record Request<Q, A>(Q question, CompletableFuture<A> answer) {}

    private final Map<Tenant.Priority, Set<Request<Q, A>>> waiting = new EnumMap<>(Tenant.Priority.class);
    private final WorkerPool pool;
    private final int largest;
    private final Consumer<List<Request<Q, A>>> serve;

    /** If {@code serve} throws, all requests of the batch that have no answer yet fail. */
    public Batcher(WorkerPool pool, int largest, Consumer<List<Request<Q, A>>> serve) {
        this.pool = pool;
        this.largest = largest;
        this.serve = serve;
    }

    public CompletableFuture<A> submit(Tenant tenant, Q question) {
        Request<Q, A> request = new Request<>(question, new CompletableFuture<>());
        synchronized (this) {
            waiting.computeIfAbsent(tenant.priority(), first -> new LinkedHashSet<>())
                    .add(request);
        }
        var unused = pool.submit(tenant, () -> run(take(tenant, request, largest)))
                .exceptionally(refused -> {
                    take(tenant, request, 1).forEach(own -> own.answer().completeExceptionally(refused));
                    return List.of();
                });
        return request.answer();
    }

    private List<Request<Q, A>> run(List<Request<Q, A>> batch) {
        try {
            if (!batch.isEmpty()) {
                serve.accept(batch);
            }
        } catch (RuntimeException | Error failure) {
            Throwable reported = DatabaseFailure.forCaller(failure);
            batch.forEach(request -> request.answer().completeExceptionally(reported));
        }
        return batch;
    }

    /**
     * Takes this request and the oldest others, in order of arrival. Returns none if an earlier batch has already taken
     * this request.
     */
    private synchronized List<Request<Q, A>> take(Tenant tenant, Request<Q, A> own, int most) {
        Set<Request<Q, A>> peers = requireNonNull(waiting.get(tenant.priority()));
        if (!peers.contains(own)) {
            return List.of();
        }
        List<Request<Q, A>> batch = Stream.concat(peers.stream().limit(most - 1), Stream.of(own))
                .distinct()
                .toList();
        batch.forEach(peers::remove);
        return batch;
    }
}
