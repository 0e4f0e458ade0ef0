package skak.game.command;

import skak.game.Actor;
import skak.game.Command;
import skak.game.Game;
import skak.game.Reason;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Result;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** Ends the game with no result. A player may do so only until both sides have moved. */
public record Abort(Actor by) implements Command {
    @Override
    public Ruling applyTo(Game game, Moment moment) {
        if (game.wasEndedBy(by, Reason.ABORTED)) {
            return Ruling.unchanged(game);
        }
        Require.active(game);
        if (by != Actor.PARTNER && game.haveBothMoved()) {
            throw new RefusedException(
                    Refusal.Code.TOO_LATE_TO_ABORT, "Both sides have moved. Resign or offer a draw instead.");
        }
        return Ruling.unchanged(game).finish(Result.NONE, Reason.ABORTED, by, moment);
    }
}
