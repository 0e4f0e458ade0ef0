package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;

/**
 * The state of negotiations about a draw, or about a takeback.
 *
 * @param standing the side whose offer awaits an answer
 * @param declined the sides that were refused and have not moved since, and so may not offer again yet
 */
public record Offers(@Nullable Color standing, ByColor<Boolean> declined) {
    public static final Offers NONE = new Offers(null, ByColor.both(false));

    public Offers offeredBy(Color color) {
        return new Offers(color, declined);
    }

    public Offers declinedBy(Color color) {
        return new Offers(null, declined.with(color.opposite(), true));
    }

    /** A move lets the opponent's offer lapse, and leaves the mover's own standing. */
    public Offers afterMoveBy(Color mover) {
        return new Offers(standing == mover ? mover : null, declined.with(mover, false));
    }

    /** With no offer standing. */
    public Offers lapsed() {
        return new Offers(null, declined);
    }
}
