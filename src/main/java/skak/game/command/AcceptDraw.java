package skak.game.command;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Actor;
import skak.game.Command;
import skak.game.Game;
import skak.game.Reason;
import skak.game.Result;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** Accepts the opponent's standing offer. */
public record AcceptDraw(Color color, @Nullable Integer expectedPly) implements Command {
    @Override
    public Ruling applyTo(Game game, Moment moment) {
        Actor by = Actor.of(color);
        if (game.wasEndedBy(by, Reason.AGREEMENT)) {
            return Ruling.unchanged(game);
        }
        Require.activeAt(game, expectedPly);
        Require.drawOfferTo(game, color);
        return Ruling.unchanged(game).finish(Result.DRAW, Reason.AGREEMENT, by, moment);
    }
}
