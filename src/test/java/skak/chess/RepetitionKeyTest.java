package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Play.after;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepetitionKeyTest {

    /** A change here would hide repetitions in every game that is under way during an upgrade. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -  | 845834877071498800
            r3k2r/1b4q1/8/8/3pP3/2N5/8/R3K2R b Kq e3              | 9167478911307609098
            8/8/8/3k4/8/8/8/K7 w - -                              | -3990435350359942982
            """)
    void storedKeysNeverChange(String fen, long key) {
        assertThat(key(fen)).isEqualTo(key);
    }

    @Test
    void theCountersDoNotMatter() {
        Position again = after("start", "Nh3 Na6 Ng1 Nb8");
        assertThat(again.repetitionKey()).isEqualTo(Position.initial().repetitionKey());
        assertThat(again).isNotEqualTo(Position.initial());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/8/8/8/R3K3 w - -   | 4k3/8/8/8/8/8/8/R3K3 b - -
            4k3/8/8/8/8/8/8/R3K3 w - -   | 4k3/8/8/8/8/8/8/R3K3 w Q -
            4k3/8/8/8/8/8/8/R3K3 w - -   | 4k3/8/8/8/8/8/8/Q3K3 w - -
            4k3/8/8/8/8/8/8/R3K3 w - -   | 4k3/8/8/8/8/8/8/r3K3 w - -
            4k3/8/8/pP6/8/8/8/4K3 w - -  | 4k3/8/8/pP6/8/8/8/4K3 w - a6
            """)
    void theTurnTheRightsThePiecesAndALegalEnPassantDoMatter(String one, String other) {
        assertThat(key(one)).isNotEqualTo(key(other));
    }

    @Test
    void aDoubleStepThatNoPawnMayAnswerDoesNotMatter() {
        assertThat(after("start", "h4").repetitionKey())
                .isEqualTo(after("start", "h4 Nc6 Nc3 Nb8 Nb1").repetitionKey());
        assertThat(after("1r2k3/p7/8/1P6/8/8/8/1K6 b - -", "a5").repetitionKey())
                .isEqualTo(key("1r2k3/8/8/pP6/8/8/8/1K6 w - -"));
    }

    private static long key(String fen) {
        return Fen.parse(fen).repetitionKey();
    }
}
