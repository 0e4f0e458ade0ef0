package skak.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import skak.process.ServiceProcess;

/**
 * Durable moves over HTTP against the bare database. With the argument {@code large}, also with a million games.
 * Arguments that start with a dash go to the service's JVM, which otherwise runs as the README's command starts it.
 */
public final class ThroughputBenchmark {
    private static final int CONNECTIONS = 32;
    private static final int ROUNDS = 3;
    private static final Duration WARM_UP = Duration.ofSeconds(45);
    private static final Duration ROUND = Duration.ofSeconds(12);

    private ThroughputBenchmark() {}

    private record Round(Load.Result service, double pgbench) {
        double ratio() {
            return service.movesPerSecond() / pgbench;
        }
    }

    public static void main(String[] arguments) throws Exception {
        String[] jvmOptions =
                Stream.of(arguments).filter(word -> word.startsWith("-")).toArray(String[]::new);
        Report.machine();
        try (var deployment = Deployment.start()) {
            long launched = System.nanoTime();
            ServiceProcess instance = deployment.addInstance(jvmOptions);
            Report.line("Start, until ready", Report.format("%.1f s", (System.nanoTime() - launched) / 1e9));
            var filler = new GameFiller(deployment.postgres(), instance, Deployment.PARTNER_KEY);
            filler.fillTo(1_000, 0.1);
            var pgbench = new Pgbench(deployment.postgres());
            Load.run(instance, CONNECTIONS, WARM_UP);
            long warm = Heap.residentMegabytes(instance);

            Round small = medianRound("1,000 stored games", instance, pgbench);
            Timings latency = small.service().latency();
            Report.target("1.0 times pgbench", small.ratio() >= 1);
            Report.target("p99 at most 4 times p50", latency.percentileMs(99) <= 4 * latency.percentileMs(50));

            Report.heading("One connection");
            Report.line("A move", Load.run(instance, 1, Duration.ofSeconds(5)).latency());

            if (List.of(arguments).contains("large")) {
                filler.fillTo(1_000_000, 0.1);
                Round large = medianRound("1,000,000 stored games, 100,000 of them active", instance, pgbench);
                double share =
                        large.service().movesPerSecond() / small.service().movesPerSecond();
                Report.line("Of the rate with 1,000", Report.format("%.2f", share));
                Report.target("0.8 of it", share >= 0.8);
            }
            Report.heading("Memory");
            long resident = Heap.peakResidentMegabytes(instance);
            Report.line("Resident, once warm", warm + " MB");
            Report.line("Resident, at its peak", resident + " MB");
            Report.target("400 MB", resident <= 400);
            Report.conditions();
        }
    }

    private static Round medianRound(String title, ServiceProcess instance, Pgbench pgbench) throws Exception {
        Report.heading(title);
        List<Round> rounds = new ArrayList<>();
        for (int number = 1; number <= ROUNDS; number++) {
            Steal before = Steal.now();
            Load.Result service = Load.run(instance, CONNECTIONS, ROUND);
            Steal between = Steal.now();
            Round round = new Round(service, pgbench.transactionsPerSecond(CONNECTIONS, ROUND));
            Report.line(
                    "Round " + number,
                    Report.format(
                            "%,.0f moves/s, pgbench %,.0f/s, ratio %.2f; %s; stolen by the host %.0f%% and %.0f%%",
                            round.service().movesPerSecond(),
                            round.pgbench(),
                            round.ratio(),
                            round.service().latency(),
                            before.percentUntil(between),
                            between.percentUntil(Steal.now())));
            rounds.add(round);
        }
        rounds.sort(Comparator.comparingDouble(Round::ratio));
        Round median = rounds.get(ROUNDS / 2);
        Report.line("Median ratio", Report.format("%.2f", median.ratio()));
        return median;
    }
}
