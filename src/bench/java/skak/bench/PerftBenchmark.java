package skak.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import skak.chess.Perft;
import skak.chess.Position;

/** Perft from the start position on one thread, beside Stockfish's. Both count the last ply's moves without playing them. */
public class PerftBenchmark {
    private static final int DEPTH = 6;
    private static final int LEAVES = 119_060_324;

    @Benchmark
    @OperationsPerInvocation(LEAVES)
    @Fork(2)
    @Warmup(iterations = 2, time = 2)
    @Measurement(iterations = 4, time = 2)
    public long perft() {
        long leaves = Perft.count(Position.initial(), DEPTH);
        if (leaves != LEAVES) {
            throw new IllegalStateException("Counted " + leaves);
        }
        return leaves;
    }

    /** The argument is Stockfish's path, by default Debian's. */
    public static void main(String[] arguments) throws RunnerException, IOException {
        Report.machine();
        Result<?> ours = new Runner(new OptionsBuilder()
                        .include(PerftBenchmark.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getPrimaryResult();
        double stockfish = stockfish(arguments.length == 0 ? "/usr/games/stockfish" : arguments[0]);
        Report.heading("Perft 6, in millions of leaves a second");
        Report.line("Skák", Report.format("%.0f ± %.0f", ours.getScore() / 1e6, ours.getScoreError() / 1e6));
        Report.line("Stockfish", Report.format("%.0f", stockfish / 1e6));
        Report.line("Ratio", Report.format("%.2f", ours.getScore() / stockfish));
        Report.target("100 million", ours.getScore() >= 100e6);
    }

    /** The median of five runs, after one that leaves the engine's start behind. */
    private static double stockfish(String path) throws IOException {
        Process engine = new ProcessBuilder(path).start();
        double[] rates = new double[6];
        try (var commands = engine.outputWriter(UTF_8);
                var lines = engine.inputReader(UTF_8)) {
            for (int run = 0; run < rates.length; run++) {
                long start = System.nanoTime();
                commands.append("go perft " + DEPTH + "\n").flush();
                if (lines.lines().noneMatch(("Nodes searched: " + LEAVES)::equals)) {
                    throw new IOException("Stockfish gave no count.");
                }
                rates[run] = LEAVES * 1e9 / (System.nanoTime() - start);
            }
        }
        Arrays.sort(rates, 1, rates.length);
        return rates[3];
    }
}
