package skak.concurrent;

import jakarta.inject.Singleton;

/**
 * All the pools for blocking work, one for each kind. Moves use none of them, because batches have their own thread.
 */
@Singleton
public class Workers {
    /** Short queries. */
    public final WorkerPool reads = new WorkerPool("read", 6, 8192);

    /** Transactions. */
    public final WorkerPool writes = new WorkerPool("write", 4, 4096);

    /** Searches for a mate, and the reading of openings and files. */
    public final WorkerPool cpu = new WorkerPool("cpu", 3, 512);

    /** Long work: exports of many games, one part at a time, and requests to other servers. */
    public final WorkerPool exports = new WorkerPool("export", 2, 1024);
}
