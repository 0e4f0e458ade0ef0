package skak.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skak.process.ServiceProcess;

/** Weighs an instance's memory from outside. */
final class Heap {
    private static final Pattern TOTAL = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)");

    private Heap() {}

    /** What is left after a full collection, which pauses the instance: call it outside any timed span. */
    static long liveMegabytes(ServiceProcess instance) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process process = new ProcessBuilder(jcmd, String.valueOf(instance.pid()), "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        String histogram = new String(process.getInputStream().readAllBytes(), UTF_8);
        Matcher total = TOTAL.matcher(histogram);
        if (!total.find()) {
            throw new IOException("jcmd gave no total: " + histogram);
        }
        return Long.parseLong(total.group(1)) >> 20;
    }

    /** The most that the whole process has had resident. Linux only. */
    static long peakResidentMegabytes(ServiceProcess instance) throws IOException {
        String kilobytes = Files.readAllLines(Path.of("/proc", String.valueOf(instance.pid()), "status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(kilobytes.replaceAll("\\D", "")) * 1024 / 1_000_000;
    }
}
