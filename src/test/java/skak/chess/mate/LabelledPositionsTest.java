package skak.chess.mate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Position;
import skak.chess.mate.MateProof.Verdict;

/** The positions and their labels are from miguel-ambrona/chasolver (MIT). */
class LabelledPositionsTest {

    @ParameterizedTest
    @CsvSource({"lichess.txt, 100", "hard.txt, 90"})
    void noSideThatCanMateIsCalledUnableAndNearlyAllOthersAre(String file, int percent) throws IOException {
        String data = System.getProperty("skak.test.data", "");
        assumeFalse(data.isBlank(), "skak.test.data is not set");
        List<String> wrong = new ArrayList<>();
        int unable = 0;
        int proved = 0;
        for (String line : Files.readAllLines(Path.of(data, "unwinnability", file))) {
            Position position = Fen.parse(line.substring(3));
            for (Color side : Color.values()) {
                boolean canMate = line.charAt(side == Color.WHITE ? 0 : 1) != '-';
                boolean ruling = MateProof.cannotMate(position, side);
                Verdict contradiction = ruling ? Verdict.NOT_PROVED : Verdict.CANNOT_MATE;
                if ((canMate && ruling) || MateProof.quickly(position, side) == contradiction) {
                    wrong.add(side + " in " + line);
                }
                unable += canMate ? 0 : 1;
                proved += ruling ? 1 : 0;
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(100 * proved).isPositive().isGreaterThanOrEqualTo(percent * unable);
    }
}
