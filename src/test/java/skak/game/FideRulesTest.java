package skak.game;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.chess.ByColor;
import skak.chess.Fen;
import skak.chess.Position;
import skak.game.clock.TimeControl;
import skak.game.command.ClaimDraw;
import skak.game.command.PlayMove;

class FideRulesTest {
    private static final String THERE_AND_BACK = "Nf3 Nf6 Ng1 Ng8";

    @Test
    void theThirdOccurrenceGivesTheSideToMoveAClaim() {
        Table table = fide(Fen.write(Position.initial())).play(THERE_AND_BACK);
        assertThat(table.ask(new ClaimDraw(WHITE, null))).isEqualTo(Refusal.Code.NO_DRAW_CLAIM);
        assertThat(table.play(THERE_AND_BACK).status()).isEqualTo("active");
        assertThat(table.ask(new ClaimDraw(BLACK, null))).isEqualTo(Refusal.Code.NOT_YOUR_TURN);
        table.accept(new ClaimDraw(WHITE, 8)).accept(new ClaimDraw(WHITE, 8));
        assertThat(table.status()).isEqualTo("1/2-1/2 threefold_repetition");
        assertThat(table.ask(new ClaimDraw(BLACK, null))).isEqualTo(Refusal.Code.GAME_OVER);
    }

    @Test
    void aClaimThatIsNotUsedIsLostWithTheMove() {
        Table table = fide(Fen.write(Position.initial()))
                .play(THERE_AND_BACK)
                .play(THERE_AND_BACK)
                .play("Nc3");
        assertThat(table.ask(new ClaimDraw(BLACK, null))).isEqualTo(Refusal.Code.NO_DRAW_CLAIM);
    }

    @Test
    void theFifthOccurrenceNeedsNoClaim() {
        Table table = fide(Fen.write(Position.initial()))
                .play(THERE_AND_BACK)
                .play(THERE_AND_BACK)
                .play(THERE_AND_BACK)
                .play("Nf3 Nf6 Ng1");
        assertThat(table.status()).isEqualTo("active");
        assertThat(table.play("Ng8").status()).isEqualTo("1/2-1/2 fivefold_repetition");
    }

    @ParameterizedTest
    @CsvSource({
        "98, Rh2, true, active",
        "99, Rh2, false, active",
        "99, Rh2, true, 1/2-1/2 fifty_moves",
        "148, Rh2, false, active",
        "149, Rh2, false, 1/2-1/2 seventy_five_moves",
        "149, Rh2, true, 1/2-1/2 seventy_five_moves",
        "149, Rh8, true, 1-0 checkmate"
    })
    void aMoveStandsWhateverBecomesOfItsClaim(int halfMoves, String move, boolean claim, String status) {
        Table table = fide("k7/8/1K6/8/8/8/8/7R w - - " + halfMoves + " 90")
                .accept(new PlayMove(WHITE, move, null, false, claim));
        assertThat(table.game().board().ply()).isEqualTo(1);
        assertThat(table.status()).isEqualTo(status);
    }

    @Test
    void closingTheLastGapInAWallOfPawnsEndsTheGame() {
        String open = "3k4/8/8/1p1p1p1p/1P1P1P2/7P/8/3K4 w - - 0 40";
        assertThat(fide(open).play("Ke2").status()).isEqualTo("active");
        assertThat(fide(open).play("h4").status()).isEqualTo("1/2-1/2 dead_position");
        assertThat(Table.from(open).play("h4").status()).isEqualTo("active");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            behind a wall                     | 3k4/8/8/1p1p1p1p/1P1P1P1P/8/8/3K4 w - - | 1/2-1/2 timeout
            with a gap in it                  | 3k4/8/8/1p1p1p2/1P1P1P2/8/8/3K4 w - -   | 0-1 timeout
            the only move takes the last piece| 4k3/8/8/8/8/8/1q5P/K7 w - -             | 1/2-1/2 timeout
            another move leaves it            | 4k3/8/8/8/8/8/1q5P/2K5 w - -            | 0-1 timeout
            """)
    void aFlagIsADrawIfNoSeriesOfMovesCouldMate(String kind, String fen, String status) {
        assertThat(Table.from(fen, Table.seconds(1, 0, 0)).after(1000).status())
                .as(kind)
                .isEqualTo(status);
    }

    private static Table fide(String fen) {
        return new Table(Fen.parse(fen), TimeControl.DEFAULT, DrawRules.FIDE, ByColor.both(null));
    }
}
