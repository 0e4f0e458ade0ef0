package skak.game.command;

import skak.game.Command;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** Changes nothing, and refuses a game that is still under way. */
public record RequireFinished() implements Command {

    @Override
    public Ruling applyTo(Game game, Moment moment) {
        if (!game.isOver()) {
            throw new RefusedException(
                    Refusal.Code.GAME_NOT_OVER, "The game is still under way. Abort or adjudicate it first.");
        }
        return Ruling.unchanged(game);
    }
}
