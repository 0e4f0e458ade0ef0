package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;

/** The score of a finished game. */
public enum Result {
    WHITE_WINS("1-0"),
    BLACK_WINS("0-1"),
    DRAW("1/2-1/2"),
    /** An aborted game. */
    NONE("*");

    private final String notation;

    Result(String notation) {
        this.notation = notation;
    }

    public static Result winFor(Color winner) {
        return winner == Color.WHITE ? WHITE_WINS : BLACK_WINS;
    }

    public String notation() {
        return notation;
    }

    public @Nullable Color winner() {
        return switch (this) {
            case WHITE_WINS -> Color.WHITE;
            case BLACK_WINS -> Color.BLACK;
            case DRAW, NONE -> null;
        };
    }
}
