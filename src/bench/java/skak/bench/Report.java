package skak.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.util.Locale;

/** Prints figures, with what a reader needs to judge them. */
final class Report {
    private static final OperatingSystemMXBean SYSTEM = ManagementFactory.getOperatingSystemMXBean();

    private Report() {}

    static void machine() {
        heading("Machine");
        line("System", SYSTEM.getName() + " " + SYSTEM.getArch() + ", " + SYSTEM.getAvailableProcessors() + " cores");
        line("Java", Runtime.version());
        load();
    }

    @FormatMethod
    static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    static void heading(String title) {
        System.out.println("\n" + title);
    }

    static void line(String label, Object figure) {
        System.out.printf("  %-32s %s%n", label, figure);
    }

    static void target(String target, boolean met) {
        line("Target", target + (met ? ": met" : ": MISSED"));
    }

    /** What may have coloured the figures above. */
    static void conditions() {
        line("Requests repeated after a 503", Connection.takeRetries());
        load();
    }

    private static void load() {
        line("Load average, last minute", format("%.1f", SYSTEM.getSystemLoadAverage()));
    }
}
