package skak.bench;

import java.util.Locale;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/** Durations, from any number of threads. */
final class Timings {
    private final Histogram nanos = new ConcurrentHistogram(3);

    void add(long nanoseconds) {
        nanos.recordValue(nanoseconds);
    }

    /** Adds the time since a reading of {@link System#nanoTime()}. */
    void addSince(long start) {
        add(System.nanoTime() - start);
    }

    long count() {
        return nanos.getTotalCount();
    }

    double percentileMs(double percentile) {
        return nanos.getValueAtPercentile(percentile) / 1e6;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "median %.2f ms, p99 %.1f ms, max %.1f ms (n = %,d)",
                percentileMs(50),
                percentileMs(99),
                percentileMs(100),
                nanos.getTotalCount());
    }
}
