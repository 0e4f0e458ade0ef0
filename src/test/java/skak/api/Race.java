package skak.api;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Sends requests at the same moment. */
public final class Race {
    private Race() {}

    public static <T> List<T> run(int count, IntFunction<T> request) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CyclicBarrier start = new CyclicBarrier(count);
        try {
            List<CompletableFuture<T>> answers = IntStream.range(0, count)
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> {
                                try {
                                    start.await();
                                } catch (InterruptedException | java.util.concurrent.BrokenBarrierException stopped) {
                                    throw new IllegalStateException(stopped);
                                }
                                return request.apply(index);
                            },
                            threads))
                    .toList();
            return answers.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
