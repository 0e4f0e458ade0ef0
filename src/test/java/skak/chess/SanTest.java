package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a pawn's step              | start                              | d2d4  | d4
            a pawn's capture           | 7k/8/8/2p5/1P1P4/8/8/K7 w - -      | d4c5  | dxc5
            a piece's capture          | 7k/8/8/2p5/8/8/8/K1R5 w - -        | c1c5  | Rxc5
            twins on two files         | 7k/8/8/8/8/8/R4R2/K7 w - -         | f2c2  | Rfc2
            twins on one file          | 7k/8/1R6/8/8/8/1R6/K7 w - -        | b6b4  | R6b4
            triplets                   | 8/7k/8/8/8/Q7/8/Q1Q4K w - -        | a1b2  | Qa1b2
            a blocked twin             | 7k/8/8/8/8/8/RP3R2/K7 w - -        | f2c2  | Rc2
            a pinned twin              | r6k/8/8/8/8/8/N3N3/K7 w - -        | e2c3  | Nc3
            a promotion with check     | 1n5k/P7/8/8/8/8/8/K7 w - -         | a7b8r | axb8=R+
            castling with check        | 5k2/8/8/8/8/8/8/4K2R w K -         | e1g1  | O-O+
            castling with mate         | 2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q -   | e1c1  | O-O-O#
            a rook from the king's home| 8/7k/8/8/8/8/8/K3R3 w - -          | e1g1  | Rg1
            """)
    void sanSaysNoMoreThanItMust(String name, String fen, String uci, String san) {
        Position position = Play.position(fen);
        Move move = MoveText.read(position, uci);
        assertThat(San.write(position, move)).as(name).isEqualTo(san);
        assertThat(Uci.write(position, move)).isEqualTo(uci);
    }
}
