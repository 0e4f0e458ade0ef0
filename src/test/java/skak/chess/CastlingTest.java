package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Play.after;
import static skak.chess.Play.refusal;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastlingTest {

    private static final String OPEN = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

    @Test
    void bothSidesCastleOnBothWings() {
        assertThat(after(OPEN, "O-O O-O-O")).hasToString("2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
        assertThat(after(OPEN, "O-O-O O-O")).hasToString("r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
    }

    @Test
    void uciGivesTheSquareWhereTheKingLands() {
        assertThat(Uci.legalMoves(Fen.parse(OPEN))).contains("e1g1", "e1c1").doesNotContain("e1h1", "e1a1");
    }

    @Test
    void aKingThatReturnsHomeHasNeitherRight() {
        assertThat(after(OPEN, "Ke2 Rb8 Ke1 Ra8").toString()).contains(" w k ");
    }

    @Test
    void rookTakesRookCostsBothSidesThatWing() {
        assertThat(after(OPEN, "Rxa8+").toString()).contains(" b Kk ");
    }

    @Test
    void aRookThatReplacesACapturedOneCannotCastle() {
        Position position = after("r3k3/8/r7/8/8/8/6B1/6K1 w q -", "Bxa8 Rxa8 Kh1");
        assertThat(refusal(position, "O-O-O").why()).isEqualTo(Illegality.CASTLING_RIGHT_LOST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k3/8/8/8/8/8/7B/7K b q - | e8c8
            r3k3/8/8/8/8/8/6B1/7K b q - | e8c8
            4k2r/8/8/8/8/8/8/K6R b k - | e8g8
            """)
    void theRookMayLeaveOrCrossAnAttackedSquare(String fen, String castling) {
        assertThat(Uci.legalMoves(Fen.parse(fen))).contains(castling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k3/8/8/8/8/8/8/7K b - -    | CASTLING_RIGHT_LOST    | that right is lost
            rn2k3/8/8/8/8/8/8/7K b - -   | CASTLING_RIGHT_LOST    | that right is lost
            4k3/8/8/8/8/8/8/7K b - -     | CASTLING_RIGHT_LOST    | that right is lost
            rb2k3/8/8/8/8/8/8/7K b q -   | PATH_BLOCKED           | the bishop on b8 is in the way
            r1b1k3/8/8/8/8/8/8/7K b q -  | PATH_BLOCKED           | the bishop on c8 is in the way
            r2Rk3/8/8/8/8/8/8/7K b q -   | PATH_BLOCKED           | the rook on d8 is in the way
            r3k3/8/8/7B/8/8/8/7K b q -   | CASTLING_THROUGH_CHECK | the king is in check from the bishop on h5
            r3k3/2P5/8/8/8/8/8/7K b q -  | CASTLING_THROUGH_CHECK | would cross d8, which is attacked by the pawn on c7
            r3k3/8/8/8/8/8/8/2R4K b q -  | CASTLING_THROUGH_CHECK | would land on c8, which is attacked by the rook on c1
            """)
    void castlingIsRefusedForTheFirstConditionThatFails(String fen, Illegality why, String words) {
        Position position = Fen.parse(fen);
        assertThat(Uci.legalMoves(position)).doesNotContain("e8c8");
        for (String text : new String[] {"O-O-O", "e8c8"}) {
            assertThat(refusal(position, text).why()).isEqualTo(why);
            assertThat(refusal(position, text)).hasMessageContainingAll("Black cannot castle queenside", words);
        }
    }

    @Test
    void theRookDoesNotShieldTheSquareItsKingLandsOn() {
        Board board = Fen.parse("7k/8/8/8/8/8/8/rR1K4 w - -").board();
        Board withoutAttacker = Fen.parse("7k/8/8/8/8/8/8/1R1K4 w - -").board();
        Castling castling = new Castling(Color.WHITE, 3, 1);
        assertThat(castling.isPossible(board)).isFalse();
        assertThat(castling.isPossible(withoutAttacker)).isTrue();
    }
}
