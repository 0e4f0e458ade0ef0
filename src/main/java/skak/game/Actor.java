package skak.game;

import skak.chess.Color;

/** Whose request changed a game. */
public enum Actor {
    WHITE,
    BLACK,
    PARTNER;

    public static Actor of(Color color) {
        return color == Color.WHITE ? WHITE : BLACK;
    }
}
