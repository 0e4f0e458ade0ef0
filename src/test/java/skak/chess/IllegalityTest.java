package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reasons that only castling has are in {@link CastlingTest}. */
class IllegalityTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            start                         | e3e4   | NO_SUCH_PIECE        | White has no piece on e3: that square is empty.
            start                         | e7e5   | NO_SUCH_PIECE        | no piece on e7: Black's pawn stands there.
            start                         | Bg1f3  | NO_SUCH_PIECE        | no bishop on g1: White's knight stands there.
            start                         | Ndf3   | NO_SUCH_PIECE        | no knight on the d-file.
            start                         | N2f3   | NO_SUCH_PIECE        | no knight on rank 2.
            k7/8/8/8/8/8/8/7K b - -       | Qd4    | NO_SUCH_PIECE        | Black has no queen.
            start                         | e5     | CANNOT_MOVE_THAT_WAY | The pawn on e2 cannot go to e5: a pawn moves one
            start                         | exd3   | CANNOT_MOVE_THAT_WAY | diagonally only to capture
            start                         | Ng3    | CANNOT_MOVE_THAT_WAY | The knight on g1 cannot go to g3
            start                         | Ne1    | CANNOT_MOVE_THAT_WAY | a knight moves in an L
            start                         | e2e2   | CANNOT_MOVE_THAT_WAY | it is there already
            start                         | e2e4q  | CANNOT_MOVE_THAT_WAY | leave out the queen
            k7/6R1/8/8/8/8/8/7K w - -     | Rg8=Q  | CANNOT_MOVE_THAT_WAY | only a pawn that reaches the last rank
            k7/8/8/8/8/3P4/8/7K w - -     | d5     | CANNOT_MOVE_THAT_WAY | two from its starting rank
            k7/8/8/8/8/3P4/8/7K w - -     | d3d2   | CANNOT_MOVE_THAT_WAY | one square forward
            4K3/8/8/8/8/8/8/k7 w - -      | e8g8   | CANNOT_MOVE_THAT_WAY | a king moves one square
            start                         | Nd2    | OWN_PIECE_ON_TARGET  | The knight on b1 cannot go to d2: White's own pawn
            start                         | a1c1   | OWN_PIECE_ON_TARGET  | own bishop
            start                         | Bc4    | PATH_BLOCKED         | The bishop on f1 cannot go to c4: the way is blocked by the pawn on e2.
            start                         | e1h1   | PATH_BLOCKED         | the bishop on f1 is in the way
            k7/8/8/8/8/3n4/3P4/7K w - -   | d4     | PATH_BLOCKED         | the knight on d3
            k7/8/8/8/8/3n4/3P4/7K w - -   | d3     | PATH_BLOCKED         | a pawn captures only diagonally
            k2n4/3P4/8/8/8/8/8/7K w - -   | d8     | PATH_BLOCKED         | the knight on d8
            k5r1/8/8/8/8/8/8/7K w - -     | Kg1    | KING_IN_CHECK        | king would be in check from the rook on g8.
            k6r/8/8/8/8/8/7K/8 w - -      | Kh1    | KING_IN_CHECK        | the rook on h8
            k6r/8/8/8/8/8/P7/7K w - -     | a3     | KING_IN_CHECK        | would still be in check from the rook on h8.
            k7/r2P3K/8/8/8/8/8/8 w - -    | d8     | KING_IN_CHECK        | the rook on a7
            3k3r/8/8/8/8/8/7R/RN5K w - -  | Rc2    | KING_IN_CHECK        | The rook on h2 cannot go to c2
            3k3r/8/8/8/8/8/RP5R/7K w - -  | Rc2    | KING_IN_CHECK        | The rook on h2 cannot go to c2
            """)
    void theReasonIsTheFirstThatHoldsForThePieceNearestToALegalMove(
            String fen, String text, Illegality why, String words) {
        MoveRefusedException refusal = Play.refusal(Play.position(fen), text);
        assertThat(refusal.kind()).isEqualTo(MoveRefusedException.Kind.ILLEGAL);
        assertThat(refusal.why()).isEqualTo(why);
        assertThat(refusal).hasMessageContaining(words);
    }
}
