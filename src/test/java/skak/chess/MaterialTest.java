package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Play.after;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            bare kings                       | 7k/8/8/8/8/8/8/K7       | true  | true
            a pawn                           | 7k/8/8/8/8/8/P7/K7      | false | true
            a rook                           | 7k/8/8/8/8/8/R7/K7      | false | true
            a knight                         | 7k/8/8/8/8/8/N7/K7      | true  | true
            two knights                      | 7k/8/8/8/8/8/NN6/K7     | false | true
            knight and bishop                | 7k/8/8/8/8/8/BN6/K7     | false | true
            knight against knight            | 7k/7n/8/8/8/8/N7/K7     | false | false
            knight against pawn              | 7k/7p/8/8/8/8/N7/K7     | false | false
            knight against bishop            | 7k/7b/8/8/8/8/N7/K7     | false | false
            knight against rook              | 7k/7r/8/8/8/8/N7/K7     | false | false
            knight against queens            | 6qk/7q/8/8/8/8/N7/K7    | true  | false
            knight against queen and rook    | 6qk/7r/8/8/8/8/N7/K7    | false | false
            a bishop                         | 7k/8/8/8/8/8/B7/K7      | true  | true
            bishops of one colour            | 7k/7b/8/8/8/8/B1B5/K7   | true  | true
            bishops of opposite colours      | 5b1k/8/8/8/8/8/B7/K7    | false | false
            the bishop pair                  | 7k/8/8/8/8/8/B2B4/K7    | false | true
            bishop against pawn              | 7k/7p/8/8/8/8/B7/K7     | false | false
            bishop against rook and queen    | 6rk/7q/8/8/8/8/B7/K7    | true  | false
            """)
    void aSideLacksMatingMaterialOnlyIfNoHelpCouldGiveItAMate(
            String name, String pieces, boolean whiteCannot, boolean blackCannot) {
        Position position = Fen.parse(pieces + " w - -");
        assertThat(ByColor.of(side -> Material.cannotMate(position, side)))
                .as(name)
                .isEqualTo(new ByColor<>(whiteCannot, blackCannot));
        assertThat(Material.insufficient(position)).isEqualTo(whiteCannot && blackCannot);
    }

    @Test
    void promotingTheLastPawnToAMinorPieceLeavesTooLittle() {
        String fen = "7K/8/8/8/8/k7/5p2/8 b - -";
        assertThat(Material.insufficient(after(fen, "f1=R"))).isFalse();
        assertThat(Material.insufficient(after(fen, "f1=B"))).isTrue();
    }
}
