package skak.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import skak.process.ServiceProcess;

/**
 * A restart on a running database, with every client back at once: without and with {@code skak prepare}, in turns. An
 * argument that is a release's packaged folder adds that to them.
 */
public final class StartBenchmark {
    private static final int CONNECTIONS = 32;
    private static final int ROUNDS = 5;
    private static final Duration FIRST = Duration.ofSeconds(10);

    private StartBenchmark() {}

    private record Start(Build build, double seconds, double firstRate) {}

    public static void main(String[] arguments) throws Exception {
        Report.machine();
        List<Build> builds = new ArrayList<>();
        try {
            builds.add(Build.of("Prepared", copy("target/prepared-app", "./skak prepare")));
            builds.add(Build.of("Not prepared", copy("target/unprepared-app", "rm -f classes.jsa")));
            for (String folder : arguments) {
                builds.add(Build.of("The release", Path.of(folder)));
            }
            for (Build build : builds) {
                // Makes the tables, and warms the load up.
                try (ServiceProcess instance = build.start()) {
                    Load.run(instance, CONNECTIONS, Duration.ofSeconds(3));
                }
            }
            List<Start> starts = new ArrayList<>();
            Report.heading("Until ready, and the first 10 s");
            for (int round = 0; round < ROUNDS; round++) {
                for (Build build : builds) {
                    starts.add(restart(build));
                }
            }
            Report.heading("Medians");
            for (Build build : builds) {
                List<Start> own = starts.stream()
                        .filter(start -> start.build().equals(build))
                        .toList();
                report(new Start(build, median(own, Start::seconds), median(own, Start::firstRate)));
            }
            Report.heading("A prepared instance, 10 s at a time");
            try (ServiceProcess instance = builds.get(0).start()) {
                for (int tens = 1; tens <= 5; tens++) {
                    double rate = Load.run(instance, CONNECTIONS, FIRST).movesPerSecond();
                    Report.line("Until " + 10 * tens + " s", Report.format("%,.0f moves/s", rate));
                }
                Report.line("Resident, at its peak", Heap.peakResidentMegabytes(instance) + " MB");
            }
            Report.conditions();
        } finally {
            builds.forEach(Build::close);
        }
    }

    private static Start restart(Build build) throws Exception {
        long launched = System.nanoTime();
        try (ServiceProcess instance = build.start()) {
            double seconds = (System.nanoTime() - launched) / 1e9;
            return report(new Start(
                    build, seconds, Load.run(instance, CONNECTIONS, FIRST).movesPerSecond()));
        }
    }

    private static Start report(Start start) {
        Report.line(start.build().name(), Report.format("%.2f s, %,.0f moves/s", start.seconds(), start.firstRate()));
        return start;
    }

    private static double median(List<Start> starts, ToDoubleFunction<Start> figure) {
        return starts.stream().mapToDouble(figure).sorted().toArray()[starts.size() / 2];
    }

    /** A copy of the packaged folder, in which this command has run. */
    private static Path copy(String copy, String command) throws IOException, InterruptedException {
        String script = "rm -rf $0 && cp -r target/quarkus-app $0 && cd $0 && " + command;
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script, copy).inheritIO();
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        if (shell.start().waitFor() != 0) {
            throw new IOException(command + " failed.");
        }
        return Path.of(copy);
    }
}
