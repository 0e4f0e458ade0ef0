package skak.play.batch;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** The bounded queue of jobs that wait for a batch, served in turns by {@link Lane}. */
@Singleton
final class JobQueue {
    /** A seat has no need of more at once. Its further jobs queue with the public. */
    private static final int MOST_OF_A_SEAT = 4;

    private static final int SHORT_LANE = 64;

    private final Map<Lane.Rank, Lanes> ranks = new EnumMap<>(Lane.Rank.class);
    private final Map<String, Integer> queuedBySeat = new HashMap<>();
    private int size;
    private boolean closed;

    /** False if there is no room for it. */
    synchronized boolean offer(Job job) {
        if (job.lane.seat() != null && queuedBySeat.getOrDefault(job.lane.seat(), 0) >= MOST_OF_A_SEAT) {
            job.lane = job.lane.demoted();
        }
        if (closed
                || !ranks.computeIfAbsent(job.lane.rank(), rank -> new Lanes()).offer(job)) {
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
            for (Lanes lanes : ranks.values()) {
                if (lanes.size > 0 && room > 0) {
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

    /** The lanes of one rank, the next to be served first. */
    private static final class Lanes {
        private final Map<String, Queue<Job>> byName = new LinkedHashMap<>();
        private int size;

        boolean offer(Job job) {
            Queue<Job> lane = byName.get(job.lane.name());
            int limit = job.lane.rank().limit;
            if (size >= (lane == null || lane.size() < SHORT_LANE ? 2 * limit : limit)) {
                return false;
            }
            size++;
            return byName.computeIfAbsent(job.lane.name(), name -> new ArrayDeque<>())
                    .add(job);
        }

        Job next() {
            String name = byName.keySet().iterator().next();
            Queue<Job> lane = requireNonNull(byName.remove(name));
            Job job = lane.remove();
            if (!lane.isEmpty()) {
                byName.put(name, lane);
            }
            size--;
            return job;
        }
    }
}
