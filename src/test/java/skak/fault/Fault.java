package skak.fault;

/** What the nemesis can do. */
enum Fault {
    /** SIGKILL, and a new process on the same port. The other instance serves on, so it is no outage. */
    KILL_ONE,
    /** SIGSTOP for 2 to 6 s, after which the instance acts on requests that their clients have long since retried. */
    PAUSE_ONE,
    /** SIGSTOP for 2 to 6 s, which may or may not count as an outage. */
    PAUSE_BOTH,
    /** PostgreSQL quits with no checkpoint, and is started again at once. */
    CRASH_DATABASE,
    /** SIGKILL for both, and no instance for {@link Plan#OUTAGE}. */
    KILL_BOTH,
    /** PostgreSQL crashes, and stays down for {@link Plan#OUTAGE}. */
    LOSE_DATABASE
}
