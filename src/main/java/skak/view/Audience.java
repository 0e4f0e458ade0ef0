package skak.view;

import skak.auth.Caller;
import skak.game.Game;

/**
 * Whom a game is shown to, as far as that changes what is shown.
 *
 * @param owner the partner whose game it is, or whoever has just created it
 */
public record Audience(boolean owner) {
    public static final Audience OWNER = new Audience(true);

    public static Audience of(Caller caller, Game game) {
        return new Audience(game.origin().isOwnedBy(caller.partnerName()));
    }
}
