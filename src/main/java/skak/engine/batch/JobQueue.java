package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import skak.concurrent.FairQueue;
import skak.concurrent.Tenant;

/** The bounded queue of jobs that wait for a batch. */
@Singleton
final class JobQueue {
    /** No seat needs more jobs than this at once. Its further jobs get the public's priority. */
    private static final int MOST_OF_A_SEAT = 4;

    private final FairQueue<Job> waiting = new FairQueue<>(2048);
    private final Map<String, Integer> queuedBySeat = new HashMap<>();
    private int size;
    private boolean closed;

    /** Adds the job, or returns false if there is no room. */
    synchronized boolean offer(Job job) {
        if (job.seat != null && queuedBySeat.getOrDefault(job.seat, 0) >= MOST_OF_A_SEAT) {
            job.tenant = new Tenant(Tenant.Priority.PUBLIC, job.tenant.name() + " surplus");
            job.seat = null;
        }
        if (closed || !waiting.offer(job.tenant, job)) {
            return false;
        }
        count(job, 1);
        notifyAll();
        return true;
    }

    /**
     * Waits for one job, and never for more. A lone move is therefore served at once, and batches form only while the
     * batch thread is busy. Returns no jobs if none came in time, or if the queue is closed.
     */
    synchronized List<Job> take(int most, Duration patience) throws InterruptedException {
        long giveUp = System.nanoTime() + patience.toNanos();
        while (size == 0 && !closed && giveUp - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, giveUp - System.nanoTime());
        }
        List<Job> jobs = new ArrayList<>();
        int room = most;
        while (room > 0 && size > 0) {
            Job job = requireNonNull(waiting.poll());
            count(job, -1);
            room -= job.weight;
            jobs.add(job);
        }
        return jobs;
    }

    /** Closes the queue, and returns the jobs that will now never be served. */
    synchronized List<Job> close() throws InterruptedException {
        closed = true;
        notifyAll();
        return take(Integer.MAX_VALUE, Duration.ZERO);
    }

    private void count(Job job, int step) {
        size += step;
        if (job.seat != null) {
            queuedBySeat.merge(job.seat, step, (was, added) -> was + added == 0 ? null : was + added);
        }
    }
}
