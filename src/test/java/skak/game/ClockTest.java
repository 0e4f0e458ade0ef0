package skak.game;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.chess.ByColor;
import skak.game.clock.Beginning;
import skak.game.clock.Flag;
import skak.game.clock.TimeControl;
import skak.game.clock.Totals;
import skak.game.command.AcceptDraw;
import skak.game.command.OfferDraw;
import skak.game.command.PlayMove;

class ClockTest {
    @Test
    void firstMovesAreUntimedAndEarnNoIncrement() {
        TimeControl control = new TimeControl(
                Totals.of(Duration.ofMinutes(1), Duration.ofSeconds(2)), Duration.ZERO, Beginning.DEFAULT);
        Table table = Table.timed(control).after(600_000).play("e4").after(600_000);
        assertThat(table.clock().running()).isNull();
        assertThat(table.play("e5").clock().left()).isEqualTo(ByColor.both(Duration.ofMinutes(1)));
        assertThat(table.clock().running()).isEqualTo(WHITE);
        assertThat(table.after(5000).play("Nf3").clock().left().white()).isEqualTo(Duration.ofSeconds(57));
        assertThat(table.events())
                .filteredOn(event -> event.move() != null)
                .extracting(event -> event.spent().toMillis())
                .containsExactly(0L, 0L, 5000L);
    }

    @Test
    void aFirstMoveThatNeverComesAbortsTheGame() {
        Table table = Table.standard().after(3_599_999).play("e4").after(3_599_999);
        assertThat(table.status()).isEqualTo("active");
        assertThat(table.after(1).status()).isEqualTo("* aborted");
        assertThat(table.game().outcome().flag()).isEqualTo(new Flag(BLACK, Flag.Limit.FIRST_MOVE));
    }

    @Test
    void aMoveJudgedAtTheDeadlineLoses() {
        Table table = Table.standard().play("e4 e5").after(59_999).play("Nf3").after(60_000);
        assertThat(table.ask(new PlayMove(BLACK, "Nc6", null, false, false))).isEqualTo(Refusal.Code.GAME_OVER);
        assertThat(table.status()).isEqualTo("1-0 timeout");
        assertThat(table.game().outcome().flag()).isEqualTo(new Flag(BLACK, Flag.Limit.MOVE));
    }

    @Test
    void aFlagFoundLateFellAtItsDeadline() {
        Table table = Table.timed(Table.seconds(900, 60, 0)).after(86_400_000);
        assertThat(table.game().outcome())
                .isEqualTo(new Outcome(
                        Result.BLACK_WINS,
                        Reason.TIMEOUT,
                        null,
                        new Flag(WHITE, Flag.Limit.MOVE),
                        Table.START.plusSeconds(60)));
        assertThat(table.clock().left().white()).isEqualTo(Duration.ofMinutes(14));
    }

    @Test
    void whenBothLimitsRunOutTogetherTheTotalIsNamed() {
        Table table = Table.timed(Table.seconds(70, 60, 0))
                .after(10_000)
                .play("e4 e5")
                .after(60_000);
        assertThat(table.game().outcome().flag()).isEqualTo(new Flag(WHITE, Flag.Limit.TOTAL));
        assertThat(table.clock().left().white()).isZero();
    }

    @Test
    void withNoLimitThereIsNoDeadline() {
        Table table =
                Table.timed(Table.seconds(0, 0, 0)).after(Duration.ofDays(1000).toMillis());
        assertThat(table.clock().deadline()).isNull();
        assertThat(table.clock().running()).isNull();
    }

    @Test
    void neitherARefusedMoveNorAnOfferStopsTheClock() {
        Table table = Table.timed(Table.seconds(0, 60, 0)).after(30_000).accept(new OfferDraw(WHITE, null));
        assertThat(table.ask(new PlayMove(WHITE, "e5", null, false, false))).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
        assertThat(table.after(30_000).ask(new AcceptDraw(BLACK, null))).isEqualTo(Refusal.Code.GAME_OVER);
    }

    @Test
    void aClockThatStepsBackGivesNoTimeBack() {
        Table table = Table.timed(Table.seconds(60, 0, 0))
                .after(10_000)
                .play("e4")
                .after(-8000)
                .play("e5");
        assertThat(table.game().clock().left())
                .isEqualTo(new ByColor<>(Duration.ofSeconds(50), Duration.ofSeconds(60)));
        assertThat(table.events()).extracting(Event::at).isSorted();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a bare king                   | k7/8/8/8/8/8/8/4K2R w - -     | 1/2-1/2 timeout
            a knight against a queen      | kn6/8/8/8/8/8/8/4K1Q1 w - -    | 1/2-1/2 timeout
            a knight against a rook       | kn6/8/8/8/8/8/8/4K2R w - -    | 0-1 timeout
            a knight against a pawn       | kn6/8/8/8/8/8/7P/4K3 w - -    | 0-1 timeout
            two knights                   | knn5/8/8/8/8/8/8/4K3 w - -    | 0-1 timeout
            a bishop against a rook       | kb6/8/8/8/8/8/8/4K2R w - -    | 1/2-1/2 timeout
            a pawn against everything     | k7/p7/8/8/8/8/8/RNB1K2R w - - | 0-1 timeout
            """)
    void onlyASideThatCouldMateWinsOnTime(String winner, String fen, String status) {
        assertThat(Table.from(fen, Table.seconds(1, 0, 0)).after(1000).status())
                .as(winner)
                .isEqualTo(status);
    }
}
