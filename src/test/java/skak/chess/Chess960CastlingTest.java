package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Play.after;
import static skak.chess.Play.chess960;
import static skak.chess.Play.refusal;
import static skak.chess.Play.san;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Chess960CastlingTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            as in standard chess       | R3K2R  | KQ | e1h1 | O-O   | R4RK1
            the king stays on g1       | 6KR    | K  | g1h1 | O-O   | 5RK1
            the king stays on c1       | R1K5   | Q  | c1a1 | O-O-O | 2KR4
            the rook stays on f1       | 3K1R2  | K  | d1f1 | O-O   | 5RK1
            the rook stays on d1       | 3R2K1  | Q  | g1d1 | O-O-O | 2KR4
            they swap on the kingside  | 5KR1   | K  | f1g1 | O-O   | 5RK1
            they swap on the queenside | 2RK4   | Q  | d1c1 | O-O-O | 2KR4
            both go right for O-O-O    | RK6    | Q  | b1a1 | O-O-O | 2KR4
            both cross the board       | 1KR5   | K  | b1c1 | O-O   | 5RK1
            the inner rook castles     | 4KR1R  | F  | e1f1 | O-O   | 5RKR
            """)
    void theKingAndRookLandWhereTheyDoInStandardChess(
            String name, String before, String rights, String uci, String san, String landed) {
        Position position = chess960("8/k7/p7/8/8/8/8/" + before + " w " + rights + " - 4 9");
        assertThat(Uci.legalMoves(position)).contains(uci).doesNotHaveDuplicates();
        assertThat(san(position, uci)).isEqualTo(san);
        for (String text : List.of(uci, san, "K" + uci)) {
            assertThat(after(position, text)).hasToString("8/k7/p7/8/8/8/8/" + landed + " b - - 5 9");
        }
    }

    @Test
    void blackCastlesTooAndTheRookMayGiveCheck() {
        assertThat(san(chess960("rk6/8/8/8/8/8/8/3K4 b q -"), "b8a8")).isEqualTo("O-O-O+");
    }

    @ParameterizedTest
    @CsvSource({"f1g1, Kg1", "Kg1, Kg1", "Kf1g1, Kg1", "f1h1, O-O", "0-0, O-O"})
    void aStepToWhereTheKingWouldLandIsAStep(String text, String san) {
        assertThat(san(chess960("k7/8/8/8/8/8/8/5K1R w K -"), text)).isEqualTo(san);
    }

    @Test
    void aRookLosesOnlyItsOwnRight() {
        Position position = chess960("1r1k1r2/8/8/8/8/8/7R/1R1K1R2 w KQkq -");
        assertThat(after(position, "Rxb8+").toString()).contains(" b Kk ");
        assertThat(after(position, "Rhh1 Kc7 Rh2").toString()).contains(" b KQ ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8/4K2R    | K  | e1g1  | CANNOT_MOVE_THAT_WAY   | To castle, write O-O.
            8/5KR1    | K  | Kg1   | OWN_PIECE_ON_TARGET    | To castle, write O-O.
            8/6KR     | K  | g1g1  | CANNOT_MOVE_THAT_WAY   | it is there already
            6R1/6KR   | K  | g1g2  | OWN_PIECE_ON_TARGET    | own rook stands there
            8/6KR     | -  | g1h1  | CASTLING_RIGHT_LOST    | that right is lost
            8/4KR1R   | F  | e1h1  | CASTLING_RIGHT_LOST    | that rook has moved
            8/4KR1R   | H  | e1f1  | CASTLING_RIGHT_LOST    | that rook has moved
            8/4KR1R   | H  | O-O   | PATH_BLOCKED           | the rook on f1 is in the way
            8/5RKR    | KQ | O-O   | PATH_BLOCKED           | the rook on f1 is in the way
            8/4RRK1   | F  | O-O-O | PATH_BLOCKED           | the rook on e1 is in the way
            8/RK1N4   | Q  | b1a1  | PATH_BLOCKED           | the knight on d1 is in the way
            8/RNK5    | Q  | O-O-O | PATH_BLOCKED           | the knight on b1 is in the way
            6r1/6KR   | K  | O-O   | CASTLING_THROUGH_CHECK | is in check from the rook on g2
            8/qRK5    | Q  | O-O-O | CASTLING_THROUGH_CHECK | the rook would uncover a check from the queen on a1
            8/qR2K3   | Q  | O-O-O | CASTLING_THROUGH_CHECK | land on c1, which is attacked by the queen on a1
            8/3K1R1r  | K  | O-O   | CASTLING_THROUGH_CHECK | cross f1, which is attacked by the rook on h1
            8/3K2Rr   | K  | O-O   | CASTLING_THROUGH_CHECK | land on g1, which is attacked by the rook on h1
            4r3/1KR5  | K  | b1c1  | CASTLING_THROUGH_CHECK | cross e1, which is attacked by the rook on e2
            """)
    void aRefusalNamesTheObstacle(String ranks, String rights, String text, Illegality why, String words) {
        MoveRefusedException refusal = refusal(chess960("8/k7/p7/8/8/8/" + ranks + " w " + rights + " -"), text);
        assertThat(refusal.why()).isEqualTo(why);
        assertThat(refusal).hasMessageContaining(words);
    }
}
