package skak.view;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes times as RFC 3339 in UTC, always with three digits of milliseconds. */
final class Times {
    private static final DateTimeFormatter FORMAT =
            new java.time.format.DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private Times() {}

    static String write(Instant time) {
        return FORMAT.format(time);
    }
}
