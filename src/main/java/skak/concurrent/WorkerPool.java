package skak.concurrent;

import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.error.DatabaseFailure;
import skak.error.RequestException;

/**
 * A few threads for blocking work, which tenants get in turn. One tenant gets at most half of the threads, and a third
 * are reserved for trusted tenants. Work fails with 503 if the queue is full, or if it has waited too long.
 */
public final class WorkerPool {
    private record Task(Tenant tenant, Runnable work) {}

    private final FairQueue<Task> waiting;
    private final List<Tenant> running = new ArrayList<>();
    private final int size;
    private final Executor threads;

    WorkerPool(String name, int size, int queueLimit) {
        this.size = size;
        this.waiting = new FairQueue<>(queueLimit);
        this.threads = Executors.newFixedThreadPool(size, task -> {
            Thread thread = new Thread(task, "skak-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public <T> Uni<T> run(Tenant tenant, Supplier<T> work) {
        return EventLoops.resumeAfter(() -> submit(tenant, work));
    }

    public <T> CompletableFuture<T> submit(Tenant tenant, Supplier<T> work) {
        Arrival arrival = Arrival.now();
        CompletableFuture<T> result = new CompletableFuture<>();
        // If the caller goes away, drop the work at once, which frees any request body that it holds.
        AtomicReference<@Nullable Supplier<T>> wanted = new AtomicReference<>(work);
        var unused = result.whenComplete((answer, failure) -> wanted.set(null));
        Runnable ifFresh = () -> {
            try {
                Supplier<T> task = wanted.get();
                if (task == null || arrival.isStale()) {
                    throw RequestException.busy();
                }
                result.complete(task.get());
            } catch (RuntimeException | Error failure) {
                result.completeExceptionally(DatabaseFailure.forCaller(failure));
            }
        };
        return offer(new Task(tenant, ifFresh)) ? result : CompletableFuture.failedFuture(RequestException.busy());
    }

    private synchronized boolean offer(Task task) {
        boolean accepted = waiting.offer(task.tenant(), task);
        dispatch();
        return accepted;
    }

    private synchronized void finish(Task task) {
        running.remove(task.tenant());
        dispatch();
    }

    private void dispatch() {
        while (running.size() < size) {
            long untrusted = running.stream()
                    .filter(tenant -> !tenant.priority().isTrusted())
                    .count();
            boolean lengthyRuns = running.stream().anyMatch(Tenant::isLengthyAndUntrusted);
            Task task = waiting.poll(
                    priority -> priority.isTrusted() || untrusted < size * 2 / 3,
                    tenant -> Collections.frequency(running, tenant) < size / 2
                            && !(lengthyRuns && tenant.isLengthyAndUntrusted()));
            if (task == null) {
                return;
            }
            running.add(task.tenant());
            threads.execute(() -> {
                try {
                    task.work().run();
                } finally {
                    finish(task);
                }
            });
        }
    }
}
