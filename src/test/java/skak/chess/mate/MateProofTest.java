package skak.chess.mate;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import org.junit.jupiter.api.Test;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Position;
import skak.chess.Variant;
import skak.chess.mate.MateProof.Verdict;

class MateProofTest {

    @Test
    void anOpenPositionIsDismissedAtOnce() {
        assertDismissed("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", WHITE, BLACK);
        assertDismissed("8/5k2/4p3/4P3/8/2K5/8/8 w - -", WHITE, BLACK);
    }

    @Test
    void theMatedSideCannotMateButTheOtherHas() {
        assertSeenAtOnce("R5k1/5ppp/8/8/8/8/8/4K3 b - -", BLACK);
        assertDismissed("R5k1/5ppp/8/8/8/8/8/4K3 b - -", WHITE);
    }

    @Test
    void aMateOnTheBoardOutranksMaterial() {
        // No move leads to this double check, but a FEN can set it up.
        assertDismissed("7K/8/8/8/8/B3B3/2r5/1rkr4 b - -", WHITE);
    }

    @Test
    void nobodyCanMateAfterStalemate() {
        assertSeenAtOnce("7k/5Q2/8/8/8/8/8/K7 b - -", WHITE, BLACK);
    }

    @Test
    void aLoneKnightMatesOnlyAKingThatCanBeHemmedIn() {
        assertSeenAtOnce("4k3/8/8/8/8/8/8/1N2K3 w - -", WHITE);
        assertUnproved("4k2r/8/8/8/8/8/8/1N2K3 w - -", WHITE);
    }

    @Test
    void aLastPieceThatMustBeCapturedCannotMate() {
        assertSeenAtOnce("7k/6Q1/8/8/8/8/8/K7 b - -", WHITE);
        assertUnproved("6Rk/8/8/8/8/8/8/K7 b - -", WHITE);
    }

    @Test
    void aSideWhoseEveryMoveStalematesCannotMate() {
        assertSeenAtOnce("kb6/p1p5/P1P5/8/8/8/8/K6N w - -", WHITE);
        assertUnproved("kb6/p1p5/P1P5/8/2N5/8/8/K7 w - -", WHITE);
    }

    @Test
    void nobodyCanMateAcrossAWallUnlessItHasAGap() {
        assertLocked("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", WHITE, BLACK);
        assertUnproved("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -", WHITE, BLACK);
    }

    @Test
    void aBishopMattersOnlyIfItCanAttackTheWall() {
        assertLocked("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - -", WHITE, BLACK);
        assertUnproved("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -", WHITE, BLACK);
    }

    @Test
    void aBishopBehindTheWallMatesOnlyIfEnoughMenCanFillTheFlights() {
        assertLocked("4kb2/1B6/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", WHITE);
        assertUnproved("1b1bkb2/1B6/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", WHITE);
    }

    @Test
    void spareMovesOfPawnsDoNotOpenAWallButAPromotionDoes() {
        assertLocked("4k3/p7/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w - -", WHITE, BLACK);
        assertUnproved("4k3/7P/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", WHITE, BLACK);
    }

    @Test
    void pawnsOnOneFileNeverPassEachOther() {
        assertLocked("5b1k/4p1p1/4P1P1/7p/8/1p1p4/1P1P3P/K1B5 w - -", WHITE, BLACK);
        assertUnproved("5b1k/4p1p1/4P1P1/7p/8/1p1p4/1P1P2P1/K1B5 w - -", WHITE, BLACK);
    }

    @Test
    void anEnPassantCaptureOpensAWall() {
        assertLocked("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -", WHITE, BLACK);
        assertUnproved("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3", WHITE, BLACK);
    }

    @Test
    void aKingsCaptureThatStalematesOpensNothing() {
        assertLocked("2b1k1b1/8/8/8/8/1p1p4/1P1P4/K1B5 w - -", WHITE, BLACK);
        assertUnproved("2b1k1b1/8/8/8/8/1p1p4/1P1P3P/K1B5 w - -", WHITE, BLACK);
    }

    @Test
    void aKingCannotGuardTheSquareThatItsVictimHasJustLeft() {
        assertLocked("4b1bk/7b/p7/P1p5/2p5/KpP5/1P6/8 w - -", BLACK);
        // Here it already guards a3, and Be8 is mate.
        assertUnproved("8/5b2/p7/P1p5/K1p5/1pP5/kP6/8 b - -", BLACK);
    }

    @Test
    void castlingCanFreeARookThatNoOtherMoveCould() {
        assertSeenAtOnce("4k3/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b - -", WHITE, BLACK);
        Position mayCastle = Fen.parse("4k3/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G -", Variant.CHESS960);
        assertThat(MateProof.cannotMate(mayCastle, WHITE)).isFalse();
    }

    @Test
    void aProofTooLongForAQuickLookIsLeftToTheSearch() {
        // Black runs out of pawn moves before its king can be freed or a pawn get through.
        Position position = Fen.parse("k7/Pp6/1P5p/8/8/8/7P/K7 w - -");
        assertThat(MateProof.quickly(position, BLACK)).isEqualTo(Verdict.NEEDS_SEARCH);
        assertThat(MateProof.cannotMate(position, BLACK)).isTrue();
    }

    @Test
    void theMoveCountersPlayNoPart() {
        assertUnproved("4k3/8/8/8/8/8/8/R3K3 w - - 149 200", WHITE);
    }

    /** Proved by the structure alone, without a search. */
    private static void assertLocked(String fen, Color... sides) {
        assertThat(sides).noneMatch(side -> MatingNet.isPossible(Fen.parse(fen), side, new Budget(Integer.MAX_VALUE)));
        assertSeenAtOnce(fen, sides);
    }

    private static void assertSeenAtOnce(String fen, Color... sides) {
        assertRuling(fen, Verdict.CANNOT_MATE, sides);
    }

    private static void assertDismissed(String fen, Color... sides) {
        assertRuling(fen, Verdict.NOT_PROVED, sides);
    }

    private static void assertRuling(String fen, Verdict verdict, Color... sides) {
        for (Color side : sides) {
            assertThat(MateProof.quickly(Fen.parse(fen), side))
                    .as("%s in %s", side, fen)
                    .isEqualTo(verdict);
            assertThat(MateProof.cannotMate(Fen.parse(fen), side)).isEqualTo(verdict == Verdict.CANNOT_MATE);
        }
    }

    private static void assertUnproved(String fen, Color... sides) {
        for (Color side : sides) {
            assertThat(MateProof.cannotMate(Fen.parse(fen), side))
                    .as("%s in %s", side, fen)
                    .isFalse();
        }
    }
}
