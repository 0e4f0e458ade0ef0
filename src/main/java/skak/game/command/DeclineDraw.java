package skak.game.command;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Actor;
import skak.game.Command;
import skak.game.Event;
import skak.game.Game;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** Declines the opponent's standing offer. */
public record DeclineDraw(Color color, @Nullable Integer expectedPly) implements Command {
    @Override
    public Ruling applyTo(Game game, Moment moment) {
        Require.activeAt(game, expectedPly);
        Require.drawOfferTo(game, color);
        Game declined = game.withOffers(game.offers().declinedBy(color));
        return Ruling.unchanged(game).then(Event.Type.DRAW_DECLINED, Actor.of(color), declined, moment);
    }
}
