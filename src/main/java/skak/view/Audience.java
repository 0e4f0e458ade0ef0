package skak.view;

import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.chess.Color;
import skak.game.Game;

/**
 * Whom a game is shown to, as far as that changes what is shown.
 *
 * @param owner the partner whose game it is, or whoever has just created it
 * @param seat the one that its credential holds
 */
public record Audience(boolean owner, @Nullable Color seat) {
    public static final Audience OWNER = new Audience(true, null);

    public static Audience of(Caller caller, Game game) {
        return new Audience(game.origin().isOwnedBy(caller.partnerName()), caller.findSeat(game));
    }
}
