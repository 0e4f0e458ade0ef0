package skak.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import skak.process.ServiceProcess;

/**
 * Durable moves over HTTP, in turn with the bare database, and the memory and disk that they take. An argument that is a
 * release's packaged folder adds that to the turns, and {@code large} repeats them with a million games stored.
 */
public final class ThroughputBenchmark {
    private static final int CONNECTIONS = 32;
    private static final int ROUNDS = 5;
    private static final Duration WARM_UP = Duration.ofSeconds(50);
    private static final Duration ROUND = Duration.ofSeconds(8);

    private ThroughputBenchmark() {}

    private record Runner(Build build, ServiceProcess instance, GameFiller filler) {}

    public static void main(String[] arguments) throws Exception {
        Report.machine();
        List<Runner> runners = new ArrayList<>(List.of(warmUp(Build.of("This build", ServiceProcess.PACKAGED_FOLDER))));
        for (String folder :
                Stream.of(arguments).filter(word -> !word.equals("large")).toList()) {
            runners.add(warmUp(Build.of("The release", Path.of(folder))));
        }
        try (Deployment bare = Deployment.start()) {
            var pgbench = new Pgbench(bare.postgres());
            takeTurns("1,000 stored games", runners, pgbench);
            for (Runner runner : runners) {
                Report.heading(runner.build().name());
                Report.line(
                        "A move, on one connection",
                        Load.run(runner.instance(), 1, Duration.ofSeconds(5)).latency());
                Report.line("Resident, at its peak", Heap.peakResidentMegabytes(runner.instance()) + " MB");
            }
            if (List.of(arguments).contains("large")) {
                for (Runner runner : runners) {
                    runner.filler().fillTo(1_000_000, 0.1);
                }
                takeTurns("1,000,000 stored games, 100,000 of them active", runners, pgbench);
            }
            Report.conditions();
        } finally {
            runners.forEach(runner -> runner.build().close());
        }
    }

    private static Runner warmUp(Build build) throws Exception {
        ServiceProcess instance = build.start();
        var filler = new GameFiller(build.deployment().postgres(), instance, Deployment.PARTNER_KEY);
        filler.fillTo(1_000, 0.1);
        Build.Stored before = build.stored();
        Load.run(instance, CONNECTIONS, WARM_UP);
        Build.Stored after = build.stored();

        long moves = after.moves() - before.moves();
        Report.heading(Report.format("%s, while warming up with %,d moves", build.name(), moves));
        Report.line("Bytes stored for a move", (after.bytes() - before.bytes()) / moves);
        Report.line("Bytes of WAL for a move", (after.walBytes() - before.walBytes()) / moves);
        return new Runner(build, instance, filler);
    }

    private static void takeTurns(String title, List<Runner> runners, Pgbench pgbench) throws Exception {
        Report.heading(title);
        double[] rates = new double[runners.size()];
        double bare = 0;
        for (int round = 1; round <= ROUNDS; round++) {
            for (int turn = 0; turn < runners.size(); turn++) {
                Runner runner = runners.get(turn);
                CpuTime before = CpuTime.now(runner.instance());
                Load.Result result = Load.run(runner.instance(), CONNECTIONS, ROUND);
                rates[turn] += result.movesPerSecond() / ROUNDS;
                Report.line(
                        runner.build().name(),
                        Report.format("%,.0f moves/s; %s", result.movesPerSecond(), result.latency()));
                Report.line("", CpuTime.now(runner.instance()).sharesSince(before));
            }
            double transactions = pgbench.transactionsPerSecond(CONNECTIONS, ROUND);
            bare += transactions / ROUNDS;
            Report.line("pgbench", Report.format("%,.0f transactions/s", transactions));
        }

        Report.heading(Report.format("Over all rounds, in which pgbench made %,.0f transactions/s", bare));
        for (int turn = 0; turn < runners.size(); turn++) {
            Report.line(
                    runners.get(turn).build().name(),
                    Report.format("%,.0f moves/s, %.2f times pgbench", rates[turn], rates[turn] / bare));
        }
    }
}
