package skak.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import skak.chess.Color;
import skak.game.Table;

class BoardTextTest {
    @Test
    void whiteSeesTheFirstRankAtTheBottom() {
        assertThat(BoardText.write(Table.standard().play("e4").game(), Color.WHITE))
                .isEqualTo("""
                8  r n b q k b n r
                7  p p p p p p p p
                6  . . . . . . . .
                5  . . . . . . . .
                4  . . . . P . . .
                3  . . . . . . . .
                2  P P P P . P P P
                1  R N B Q K B N R

                   a b c d e f g h

                Black to move. Last move: e4
                """);
    }

    @Test
    void blackSeesTheBoardTurnedRound() {
        assertThat(BoardText.write(Table.standard().game(), Color.BLACK))
                .startsWith("1  R N B K Q B N R\n")
                .endsWith("8  r n b k q b n r\n\n   h g f e d c b a\n\nWhite to move.\n");
    }

    @Test
    void theCaptionTellsOfCheckAndOfEachKindOfEnding() {
        assertThat(text(Table.standard().play("e4 f5 Qh5"))).contains("Black to move, in check.");
        assertThat(text(Table.standard().play("f3 e5 g4 Qh4"))).contains("Black won by checkmate.");
        assertThat(text(Table.from("k7/8/8/1Q6/8/8/8/K7 w - -").play("Qb6"))).contains("Drawn by stalemate.");
    }

    private static String text(Table table) {
        return BoardText.write(table.game(), Color.WHITE);
    }
}
