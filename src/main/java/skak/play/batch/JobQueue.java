package skak.play.batch;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import skak.concurrent.FairQueue;

/** The bounded queue of jobs that wait for a batch, served in turns by {@link Lane}. */
@Singleton
final class JobQueue {
    /** A seat has no need of more at once. Its further jobs queue with the public. */
    private static final int MOST_OF_A_SEAT = 4;

    private final Map<Lane.Rank, FairQueue<Job>> ranks = new EnumMap<>(Lane.Rank.class);
    private final Map<String, Integer> queuedBySeat = new HashMap<>();
    private int size;
    private boolean closed;

    /** False if there is no room for it. */
    synchronized boolean offer(Job job) {
        if (job.lane.seat() != null && queuedBySeat.getOrDefault(job.lane.seat(), 0) >= MOST_OF_A_SEAT) {
            job.lane = job.lane.demoted();
        }
        if (closed
                || !ranks.computeIfAbsent(job.lane.rank(), rank -> new FairQueue<>(rank.limit))
                        .offer(job.lane.name(), job)) {
            return false;
        }
        count(job, 1);
        notifyAll();
        return true;
    }

    /**
     * Waits for one job, never for more: a lone move is served at once, and batches form only while the batch thread is
     * busy. Empty if none came in time, or the queue is closed.
     */
    synchronized List<Job> take(int most, Duration patience) throws InterruptedException {
        long giveUp = System.nanoTime() + patience.toNanos();
        while (size == 0 && !closed && giveUp - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, giveUp - System.nanoTime());
        }
        List<Job> jobs = new ArrayList<>();
        int room = most;
        while (room > 0 && size > 0) {
            for (FairQueue<Job> lanes : ranks.values()) {
                if (!lanes.isEmpty() && room > 0) {
                    Job job = lanes.next();
                    count(job, -1);
                    room -= job.weight;
                    jobs.add(job);
                }
            }
        }
        return jobs;
    }

    /** Gives the jobs that will now never be served. */
    synchronized List<Job> close() throws InterruptedException {
        closed = true;
        notifyAll();
        return take(Integer.MAX_VALUE, Duration.ZERO);
    }

    private void count(Job job, int step) {
        size += step;
        if (job.lane.seat() != null) {
            queuedBySeat.merge(job.lane.seat(), step, (was, added) -> was + added == 0 ? null : was + added);
        }
    }
}
