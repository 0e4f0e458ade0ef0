package skak.game;

import org.jspecify.annotations.Nullable;
import skak.chess.ByColor;
import skak.chess.Color;

/**
 * The state of draw negotiations.
 *
 * @param standing the side whose offer awaits an answer
 * @param declined the sides that were refused and have not moved since, and so may not offer again yet
 */
public record DrawOffers(@Nullable Color standing, ByColor<Boolean> declined) {
    public static final DrawOffers NONE = new DrawOffers(null, ByColor.both(false));

    public DrawOffers offeredBy(Color color) {
        return new DrawOffers(color, declined);
    }

    public DrawOffers declinedBy(Color color) {
        return new DrawOffers(null, declined.with(color.opposite(), true));
    }

    /** A move lets the opponent's offer lapse, and leaves the mover's own standing. */
    public DrawOffers afterMoveBy(Color mover) {
        return new DrawOffers(standing == mover ? mover : null, declined.with(mover, false));
    }
}
