package skak.game.clock;

import skak.chess.Color;

/** Who ran out of time, and on which limit. */
public record Flag(Color color, Limit limit) {
    public enum Limit {
        MOVE,
        TOTAL,
        FIRST_MOVE
    }
}
