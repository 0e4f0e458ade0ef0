package skak.play.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import java.util.List;
import org.junit.jupiter.api.Test;
import skak.game.Game;
import skak.game.Referee;
import skak.game.Table;
import skak.game.clock.Moment;
import skak.game.command.OfferDraw;
import skak.game.command.PlayMove;

class DocketTest {
    private final Table table = Table.timed(Table.seconds(0, 60, 0));
    private final Job move = new Job(
            table.game().id(),
            Urgency.PLAY,
            (game, moment) -> Referee.rule(game, new PlayMove(WHITE, "e4", 0, false, false), moment));
    private final Docket docket = Docket.sort(List.of(move)).get(0);

    @Test
    void aTimelyMoveThatLosesARaceToADrawOfferIsStillTimely() {
        docket.decide(table.game(), new Moment(Table.START.plusMillis(59_990)));
        Game offered = table.after(59_995).accept(new OfferDraw(BLACK, null)).game();
        docket.decide(offered, new Moment(Table.START.plusMillis(60_010)));
        assertThat(move.answer).as("nothing is answered before the commit").isNotDone();
        assertThat(docket.change().judgedAt())
                .as("its shelf life does not start anew")
                .isEqualTo(Table.START.plusMillis(59_990));
        docket.reply();
        assertThat(move.answer.join().game().board().ply()).isEqualTo(1);
    }

    @Test
    void afterAStallTheOpponentsTurnStartsAtTheNewReading() {
        docket.decide(table.game(), new Moment(Table.START.plusSeconds(1)));
        docket.decide(table.game(), new Moment(Table.START.plusSeconds(7)));
        assertThat(docket.change().snapshot().deadline()).isEqualTo(Table.START.plusSeconds(67));
    }

    @Test
    void aMoveThatLosesARaceToTheFlagDoesNotUndoIt() {
        docket.decide(table.game(), new Moment(Table.START.plusMillis(59_990)));
        assertThat(docket.decide(table.after(60_000).game(), new Moment(Table.START.plusMillis(60_010))))
                .isFalse();
        docket.reply();
        assertThatThrownBy(move.answer::join).hasMessageContaining("timeout");
    }
}
