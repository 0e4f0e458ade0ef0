package skak.bench;

import java.time.Duration;

/** How much of its sizes and times a benchmark uses. */
enum Scale {
    FULL(1),

    /** Shows that a benchmark works. Its figures say nothing of the targets. */
    TRIAL(10);

    private final int divisor;

    Scale(int divisor) {
        this.divisor = divisor;
    }

    int of(int count) {
        return count / divisor;
    }

    Duration of(Duration span) {
        return span.dividedBy(divisor);
    }

    void target(String target, boolean met) {
        if (this == FULL) {
            Report.target(target, met);
        }
    }
}
