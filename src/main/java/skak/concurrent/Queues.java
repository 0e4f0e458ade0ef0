package skak.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Takes work for a {@link BackgroundLoops background loop} in batches. */
public final class Queues {
    private static final long PATIENCE_MS = 250;

    private Queues() {}

    /** All that waits, up to {@code most}. If nothing does it waits briefly for one, so that the loop can still end. */
    public static <T> List<T> takeSome(BlockingQueue<T> queue, int most) throws InterruptedException {
        List<T> taken = new ArrayList<>();
        T first = queue.poll(PATIENCE_MS, TimeUnit.MILLISECONDS);
        if (first != null) {
            taken.add(first);
            queue.drainTo(taken, most - 1);
        }
        return taken;
    }
}
