package skak.view;

import java.util.List;
import skak.chess.Color;
import skak.chess.Piece;
import skak.chess.Square;
import skak.game.Game;

/** The board in ASCII, with FEN's letters: figurines swap their colours on a dark terminal. */
public final class BoardText {
    private BoardText() {}

    public static String write(Game game, Color orientation) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < 8; row++) {
            List<Square> squares = BoardDiagram.row(row, orientation);
            text.append(squares.get(0).rankDigit()).append(' ');
            for (Square square : squares) {
                Piece piece = game.board().position().pieceAt(square);
                text.append(' ').append(piece == null ? '.' : piece.letter());
            }
            text.append('\n');
        }
        text.append("\n  ");
        for (Square square : BoardDiagram.row(7, orientation)) {
            text.append(' ').append(square.fileLetter());
        }
        return text + "\n\n" + BoardDiagram.caption(game) + "\n";
    }
}
