package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftTest {

    private static final long MAX_LEAVES = 12_000_000;
    private static final long MAX_CHESS960_LEAVES = 3_000_000;
    private static final Pattern EPD_COUNT = Pattern.compile(";D(\\d+) (\\d+)");
    private static final Pattern PERFT_COUNT = Pattern.compile("perft (\\d+) (\\d+)");

    private record Count(Position position, int depth, long leaves) {
        Count(Position position, Matcher numbers) {
            this(position, Integer.parseInt(numbers.group(1)), Long.parseLong(numbers.group(2)));
        }
    }

    /** The positions and counts are the Chess Programming Wiki's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -                 | 5 |  4865609
            r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -     | 4 |  4085603
            8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -                                | 6 | 11030083
            r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -         | 5 | 15833292
            rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -                | 4 |  2103487
            r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -  | 4 |  3894594
            """)
    void theSixClassicPositionsHaveTheirKnownCounts(String fen, int depth, long leaves) {
        assertThat(Perft.count(Fen.parse(fen), depth)).isEqualTo(leaves);
    }

    @Test
    void thePublishedStandardPositionsHaveTheirCounts() throws IOException {
        List<Count> counts = new ArrayList<>();
        for (String line : lines("standard.epd")) {
            Matcher numbers = EPD_COUNT.matcher(line);
            while (numbers.find()) {
                counts.add(new Count(Fen.parse(line.substring(0, line.indexOf(';'))), numbers));
            }
        }
        assertCounts(counts, MAX_LEAVES);
    }

    @Test
    void thePublishedTrickyPositionsHaveTheirCounts() throws IOException {
        assertCounts(counts("tricky.perft", id -> id.startsWith("xfen-") || id.startsWith("hside-rook")), MAX_LEAVES);
    }

    @Test
    void thePublishedChess960PositionsHaveTheirCounts() throws IOException {
        assertCounts(counts("chess960.perft", id -> true), MAX_CHESS960_LEAVES);
    }

    private static List<Count> counts(String file, Predicate<String> isChess960) throws IOException {
        List<Count> counts = new ArrayList<>();
        String id = "";
        String fen = "";
        for (String line : lines(file)) {
            Matcher numbers = PERFT_COUNT.matcher(line);
            if (line.startsWith("id ")) {
                id = line.substring("id ".length());
            } else if (line.startsWith("epd ")) {
                fen = line.substring("epd ".length());
            } else if (numbers.matches()) {
                counts.add(
                        new Count(Fen.parse(fen, isChess960.test(id) ? Variant.CHESS960 : Variant.STANDARD), numbers));
            }
        }
        return counts;
    }

    private static void assertCounts(List<Count> counts, long maxLeaves) {
        assertThat(counts)
                .filteredOn(count -> count.leaves() <= maxLeaves)
                .isNotEmpty()
                .allSatisfy(count ->
                        assertThat(Perft.count(count.position(), count.depth())).isEqualTo(count.leaves()));
    }

    private static List<String> lines(String file) throws IOException {
        String data = System.getProperty("skak.test.data", "");
        assumeFalse(data.isBlank(), "skak.test.data is not set");
        return Files.readAllLines(Path.of(data, "perft", file));
    }
}
