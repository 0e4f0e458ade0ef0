package skak.bench;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Runs one task on several threads. */
final class Crew {
    interface Task {
        void run(int worker) throws Exception;
    }

    private Crew() {}

    /** Returns when all are done, or throws the first failure. */
    static void run(int workers, Task task) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(workers);
        try {
            var done = new ExecutorCompletionService<Integer>(threads);
            var running = IntStream.range(0, workers)
                    .mapToObj(worker -> done.submit(() -> {
                        task.run(worker);
                        return worker;
                    }))
                    .toList();
            for (int left = running.size(); left > 0; left--) {
                done.take().get();
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
