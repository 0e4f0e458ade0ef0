package skak.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.StreamSupport;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Position;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.Table;
import skak.game.clock.TimeControl;

class BoardSvgTest {
    private static final String START = BoardSvg.write(Table.standard().game(), Color.WHITE);

    @Test
    void everyPieceIsOnItsSquareAndDrawnInTheSameFile() throws Exception {
        assertThat(select(START, "//*[@transform]/*/@href")).hasSize(32);
        assertThat(select(START, "//*[@id='d1' or @id='g8']/*/@href")).containsExactly("#black-knight", "#white-queen");
        assertThat(select(START, "//@id"))
                .doesNotHaveDuplicates()
                .containsAll(select(START, "//@href").stream()
                        .map(link -> link.substring(1))
                        .toList());
    }

    @Test
    void theLastMoveAndACheckAreMarked() throws Exception {
        assertThat(select(START, "//@class")).isEmpty();
        String svg = BoardSvg.write(Table.standard().play("e4 f5 Qh5").game(), Color.WHITE);
        assertThat(select(svg, "//*[@class='last']/../@id")).containsExactly("h5", "d1");
        assertThat(select(svg, "//*[@class='check']/../@id")).containsExactly("e8");
        assertThat(select(svg, "/*/*[1]/text()")).containsExactly("Black to move, in check. Last move: Qh5+");
    }

    @Test
    void castlingInChess960MarksWhereBothPiecesWereAndAre() throws Exception {
        Position start = Fen.parse("7k/8/8/8/8/8/8/R5K1 w Q -", Variant.CHESS960);
        Table table = new Table(start, TimeControl.DEFAULT, DrawRules.AUTOMATIC, ByColor.both(null));
        String svg = BoardSvg.write(table.play("O-O-O").game(), Color.WHITE);
        assertThat(select(svg, "//*[@class='last']/../@id")).containsExactly("a1", "c1", "d1", "g1");
    }

    @Test
    void theChosenSideIsAtTheBottomWithItsCoordinates() throws Exception {
        String turned = BoardSvg.write(Table.standard().game(), Color.BLACK);
        String corner = "//*[@transform='translate(0 700)']/*/text()";
        assertThat(select(START, corner)).containsExactly("1", "a");
        assertThat(select(turned, corner)).containsExactly("8", "h");
    }

    private static List<String> select(String svg, String path) throws XPathExpressionException {
        XPathNodes nodes = XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluateExpression(path, new InputSource(new StringReader(svg)), XPathNodes.class);
        return StreamSupport.stream(nodes.spliterator(), false)
                .map(Node::getNodeValue)
                .toList();
    }
}
