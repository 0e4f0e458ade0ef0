package skak.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skak.game.command.Abort;
import skak.game.command.PlayMove;
import skak.game.command.Resign;

class EndingsTest {
    private static final String REPETITION = "1/2-1/2 threefold_repetition";

    @Test
    void mateIsAMoveAndThenAnEnding() {
        Table table = Table.standard().play("f3 e5 g4");
        assertThat(table.status()).isEqualTo("active");
        assertThat(table.play("Qh4").status()).isEqualTo("0-1 checkmate");
        assertThat(table.events()).extracting(Event::type).endsWith(Event.Type.MOVED, Event.Type.FINISHED);
        assertThat(table.game().outcome().by()).isEqualTo(Actor.BLACK);
        assertThat(table.ask(new PlayMove(WHITE, "a3", null, false, false))).isEqualTo(Refusal.Code.GAME_OVER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mate beats the fifty-move rule      | k7/8/1K6/8/8/8/8/7R w - - 99 80   | Rh8  | 1-0 checkmate
            stalemate beats the fifty-move rule | k7/8/1K6/8/8/8/8/2Q5 w - - 99 80  | Qc7  | 1/2-1/2 stalemate
            99 half-moves are not fifty moves   | k7/8/8/8/8/8/8/4K2R w - - 98 80   | Rh2  | active
            50 half-moves are not fifty moves   | k7/8/8/8/8/8/8/4K2R w - - 49 80   | Rh2  | active
            100 half-moves are                  | k7/8/8/8/8/8/8/4K2R w - - 99 80   | Rh2  | 1/2-1/2 fifty_moves
            a check does not put it off         | k7/8/8/8/8/8/8/4K2R w - - 99 80   | Rh8  | 1/2-1/2 fifty_moves
            nor does castling                   | k7/8/8/8/8/8/8/4K2R w K - 99 80   | O-O  | 1/2-1/2 fifty_moves
            a pawn move resets the count        | k7/8/8/8/8/8/7P/4K3 w - - 99 80   | h3   | active
            so does a capture                   | k7/8/8/8/8/7n/8/4K2R w - - 99 80  | Rxh3 | active
            a lone bishop cannot mate           | k7/8/8/8/8/8/6p1/4KB2 w - - 0 80  | Bxg2 | 1/2-1/2 insufficient_material
            nor can a promoted knight           | 8/6P1/8/8/8/k7/8/4K3 w - - 0 80   | g8=N | 1/2-1/2 insufficient_material
            a knight each can                   | kn6/8/8/8/8/8/7p/4KN2 w - - 0 80  | Nxh2 | active
            stalemate beats lack of material    | k7/2K5/8/8/8/8/7B/6n1 w - - 0 80  | Bxg1 | 1/2-1/2 stalemate
            """)
    void theFirstRuleThatHoldsDecides(String rule, String fen, String move, String status) {
        assertThat(Table.from(fen).play(move).status()).as(rule).isEqualTo(status);
    }

    @Test
    void theStartPositionCountsAndTheRoutesMayDiffer() {
        Table table = Table.standard().play("Nh3 Nh6 Ng1 Ng8 Na3 Na6 Nb1");
        assertThat(table.status()).isEqualTo("active");
        assertThat(table.play("Nb8").status()).isEqualTo(REPETITION);
    }

    @Test
    void aDoubleStepThatNoPawnCanTakeIsNoDifference() {
        assertThat(Table.standard()
                        .play("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
                        .status())
                .isEqualTo(REPETITION);
    }

    @Test
    void anEnPassantCaptureMakesAPositionDifferOnlyIfItIsLegal() {
        String twiceRound = "c5 Nh3 Kg8 Ng1 Kh8 Nh3 Kg8 Ng1 Kh8";
        Table free = Table.from("7k/2p5/8/3P4/8/8/8/3K2N1 b - - 0 1").play(twiceRound);
        assertThat(free.status()).isEqualTo("active");
        assertThat(free.play("Nh3").status()).isEqualTo(REPETITION);
        assertThat(Table.from("3r3k/2p5/8/3P4/8/8/8/3K2N1 b - - 0 1")
                        .play(twiceRound)
                        .status())
                .isEqualTo(REPETITION);
    }

    @Test
    void aLostCastlingRightMakesAPositionDiffer() {
        Table table = Table.from("k7/8/8/8/8/8/8/4K2R w K - 0 1").play("Rh2 Kb8 Rh1 Ka8 Rh2 Kb8 Rh1 Ka8");
        assertThat(table.status()).isEqualTo("active");
        assertThat(table.play("Rh2").status()).isEqualTo(REPETITION);
    }

    @Test
    void theSideToMoveMakesAPositionDiffer() {
        assertThat(Table.from("k7/8/8/8/8/8/8/4K2R w - - 0 1")
                        .play("Rh2 Kb8 Rh3 Ka8 Rh1 Kb8 Rh2 Ka8 Rh1")
                        .status())
                .isEqualTo("active");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k6R/8/1K6/8/8/8/8/8 b - -",
                "k7/2Q5/1K6/8/8/8/8/8 b - -",
                "k7/8/1K6/8/8/8/8/N7 w - -",
                "k7/8/8/8/8/8/8/4K2R w - - 100 80"
            })
    void aGameCannotStartFromAPositionThatIsOver(String fen) {
        assertThatThrownBy(() -> Table.from(fen))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("already over");
    }

    @Test
    void aPlayerMayResignOutOfTurnAndSaySoTwice() {
        Table table = Table.standard().accept(new Resign(BLACK)).accept(new Resign(BLACK));
        assertThat(table.status()).isEqualTo("1-0 resignation");
        assertThat(table.game().version()).isEqualTo(2);
        assertThat(table.ask(new Resign(WHITE))).isEqualTo(Refusal.Code.GAME_OVER);
    }

    @Test
    void aPlayerMayAbortUntilBothHaveMoved() {
        Abort abort = new Abort(Actor.WHITE);
        assertThat(Table.standard().play("e4").accept(abort).accept(abort).status())
                .isEqualTo("* aborted");
        assertThat(Table.standard().play("e4 e5").ask(abort)).isEqualTo(Refusal.Code.TOO_LATE_TO_ABORT);
    }
}
