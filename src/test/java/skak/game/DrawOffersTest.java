package skak.game;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import org.junit.jupiter.api.Test;
import skak.game.command.AcceptDraw;
import skak.game.command.DeclineDraw;
import skak.game.command.OfferDraw;
import skak.game.command.PlayMove;

class DrawOffersTest {
    private final Table table = Table.standard().accept(new OfferDraw(WHITE, null));

    @Test
    void anOfferOutlivesOnesOwnMoveButNotTheOpponents() {
        assertThat(table.play("e4").game().offers().standing()).isEqualTo(WHITE);
        assertThat(table.play("e5").ask(new AcceptDraw(BLACK, null))).isEqualTo(Refusal.Code.NO_DRAW_OFFER);
    }

    @Test
    void nobodyAnswersTheirOwnOffer() {
        assertThat(table.ask(new AcceptDraw(WHITE, null))).isEqualTo(Refusal.Code.NO_DRAW_OFFER);
        assertThat(table.ask(new DeclineDraw(WHITE, null))).isEqualTo(Refusal.Code.NO_DRAW_OFFER);
    }

    @Test
    void crossingOffersAreAnAgreement() {
        assertThat(table.accept(new OfferDraw(BLACK, null)).status()).isEqualTo("1/2-1/2 agreement");
    }

    @Test
    void aMoveWithAnOfferLetsTheOpponentsLapse() {
        table.play("e4").accept(new PlayMove(BLACK, "e5", null, true, false));
        assertThat(table.game().offers().standing()).isEqualTo(BLACK);
        assertThat(table.events()).extracting(Event::type).endsWith(Event.Type.MOVED, Event.Type.DRAW_OFFERED);
    }

    @Test
    void aDeclinedSideMustMoveBeforeItOffersAgain() {
        table.play("e4").accept(new DeclineDraw(BLACK, null)).play("e5");
        assertThat(table.ask(new OfferDraw(WHITE, null))).isEqualTo(Refusal.Code.DRAW_OFFER_TOO_SOON);
        assertThat(table.play("Nf3").ask(new OfferDraw(WHITE, null))).isNull();
    }

    @Test
    void aRepeatedOfferOrAcceptanceChangesNothing() {
        assertThat(table.accept(new OfferDraw(WHITE, null)).game().version()).isEqualTo(2);
        table.accept(new AcceptDraw(BLACK, 0)).accept(new AcceptDraw(BLACK, 0));
        assertThat(table.game().version()).isEqualTo(3);
        assertThat(table.ask(new AcceptDraw(WHITE, null))).isEqualTo(Refusal.Code.GAME_OVER);
    }

    @Test
    void anAcceptanceMeantForAnotherPositionIsRefused() {
        assertThat(table.play("e4").ask(new AcceptDraw(BLACK, 0))).isEqualTo(Refusal.Code.STALE_PLY);
    }
}
