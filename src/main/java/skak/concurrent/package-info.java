/** Threads and fairness: worker pools, background loops, and the queue and quota that callers share. */
package skak.concurrent;
