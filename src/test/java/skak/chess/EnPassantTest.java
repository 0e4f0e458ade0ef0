package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Play.after;
import static skak.chess.Play.refusal;
import static skak.chess.Play.san;

import org.junit.jupiter.api.Test;

class EnPassantTest {

    private static final String BESIDE = "7k/8/8/8/1p6/8/2P5/7K w - -";

    @Test
    void theCapturerLandsOnTheSquarePassedOver() {
        assertThat(after(BESIDE, "c4")).hasToString("7k/8/8/8/1pP5/8/8/7K b - c3 0 1");
        assertThat(after(BESIDE, "c4 bxc3")).hasToString("7k/8/8/8/8/2p5/8/7K w - - 0 2");
    }

    @Test
    void theChanceLastsOneMove() {
        MoveRefusedException late = refusal(after(BESIDE, "c4 Kg8 Kg1"), "bxc3");
        assertThat(late.why()).isEqualTo(Illegality.CANNOT_MOVE_THAT_WAY);
        assertThat(late).hasMessageContaining("only on the move right after");
    }

    @Test
    void aSingleStepGivesNoChance() {
        assertThat(Uci.legalMoves(after("7k/8/8/8/1p6/2P5/8/7K w - -", "c4"))).doesNotContain("b4c3");
    }

    @Test
    void theCaptureDoesNotWrapAroundTheBoard() {
        assertThat(after("k7/8/8/8/p7/8/7P/K7 w - -", "h4").toString()).contains(" b - - ");
    }

    @Test
    void theTwoPawnsMayNotUncoverTheCapturersKingAlongTheRank() {
        Position position = after("7k/2p5/8/r2P2K1/8/8/8/8 b - -", "c5");
        assertThat(position.toString()).contains(" w - - ");
        assertThat(refusal(position, "dxc6").why()).isEqualTo(Illegality.KING_IN_CHECK);
        assertThat(refusal(position, "dxc6")).hasMessageContaining("the rook on a5");
    }

    @Test
    void ofTwoCapturersOnlyThePinnedOneIsRefused() {
        Position position = after("k2r4/4p3/8/3P1P2/8/8/8/3K4 b - -", "e5");
        assertThat(Uci.legalMoves(position)).contains("f5e6").doesNotContain("d5e6");
        assertThat(refusal(position, "dxe6").why()).isEqualTo(Illegality.KING_IN_CHECK);
    }

    @Test
    void theCaptureMayUncoverACheck() {
        assertThat(san(after("7k/8/8/8/K1p3r1/8/3P4/8 w - -", "d4"), "cd3")).isEqualTo("cxd3+");
    }

    @Test
    void aCheckThatOnlyEnPassantAnswersIsNotMate() {
        Position position = Fen.parse("8/1p6/k7/P1p5/K7/P7/8/1r6 b - -");
        assertThat(san(position, "b5")).isEqualTo("b5+");
        assertThat(Uci.legalMoves(position.play(MoveText.read(position, "b5")))).containsExactly("a5b6");
    }
}
