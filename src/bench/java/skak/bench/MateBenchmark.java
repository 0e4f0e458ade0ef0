package skak.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.MoveText;
import skak.chess.Position;
import skak.chess.mate.MateProof;
import skak.chess.mate.MateProof.Verdict;

/**
 * How often a side is proved unable to mate, and at what cost in the thread's CPU time. The argument is a folder with
 * {@code lichess.txt} and {@code hard.txt}; the games of a {@code real-games.json} beside that folder are timed too.
 */
public final class MateBenchmark {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private record Question(Position position, Color side, boolean unable) {
        boolean proved() {
            return MateProof.cannotMate(position, side);
        }

        boolean needsSearch() {
            return MateProof.quickly(position, side) == Verdict.NEEDS_SEARCH;
        }
    }

    private MateBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("Name the folder of lichess.txt and hard.txt: -Dbench.args=FOLDER");
        }
        Path folder = Path.of(args[0]).toAbsolutePath();
        List<Question> lichess = labelled(Files.readAllLines(folder.resolve("lichess.txt")));
        List<String> hard = Files.readAllLines(folder.resolve("hard.txt"));
        List<Question> odd = labelled(everyOther(hard, 0));
        measure("warm-up", odd.subList(0, odd.size() / 4), Question::proved);

        report("lichess.txt", lichess);
        report("hard.txt, odd lines", odd);
        report("hard.txt, even lines", labelled(everyOther(hard, 1)));
        Path games = folder.resolveSibling("real-games.json");
        if (Files.exists(games)) {
            System.out.println("real-games.json, both sides after every move");
            measure("  quickly: needs search", played(games), Question::needsSearch);
        }
    }

    private static void report(String name, List<Question> questions) {
        System.out.println(name);
        measure("  unable: proved", questions.stream().filter(Question::unable).toList(), Question::proved);
        measure(
                "  able: called unable",
                questions.stream().filter(one -> !one.unable()).toList(),
                Question::proved);
        measure("  quickly: needs search", questions, Question::needsSearch);
    }

    private static void measure(String name, List<Question> questions, Predicate<Question> ruling) {
        long[] nanos = new long[questions.size()];
        int count = 0;
        for (int i = 0; i < nanos.length; i++) {
            long start = THREADS.getCurrentThreadCpuTime();
            count += ruling.test(questions.get(i)) ? 1 : 0;
            nanos[i] = THREADS.getCurrentThreadCpuTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(
                "%-24s %5d of %5d   median %7.3f ms, p99 %7.3f ms, max %7.3f ms%n",
                name,
                count,
                nanos.length,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 99 / 100] / 1e6,
                nanos[nanos.length - 1] / 1e6);
    }

    private static List<String> everyOther(List<String> lines, int first) {
        return IntStream.iterate(first, i -> i < lines.size(), i -> i + 2)
                .mapToObj(lines::get)
                .toList();
    }

    /** A line says who can mate ({@code WB}, {@code W-}, {@code -B} or {@code --}), then gives a FEN. */
    private static List<Question> labelled(List<String> lines) {
        List<Question> questions = new ArrayList<>();
        for (String line : lines) {
            Position position = Fen.parse(line.substring(3));
            questions.add(new Question(position, Color.WHITE, line.charAt(0) == '-'));
            questions.add(new Question(position, Color.BLACK, line.charAt(1) == '-'));
        }
        return questions;
    }

    private static List<Question> played(Path games) throws IOException {
        List<Question> questions = new ArrayList<>();
        for (JsonNode game : new ObjectMapper().readTree(games.toFile())) {
            Position position = Fen.parse(game.get("fen").asText());
            for (JsonNode move : game.get("moves")) {
                position = position.play(MoveText.read(position, move.asText()));
                questions.add(new Question(position, Color.WHITE, false));
                questions.add(new Question(position, Color.BLACK, false));
            }
        }
        return questions;
    }
}
