package skak.game.command;

import skak.game.Actor;
import skak.game.Command;
import skak.game.Game;
import skak.game.Outcome;
import skak.game.Reason;
import skak.game.Result;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** The owning partner decides the result. */
public record Adjudicate(Result result) implements Command {
    @Override
    public Ruling applyTo(Game game, Moment moment) {
        Outcome outcome = game.outcome();
        if (outcome != null && outcome.reason() == Reason.ADJUDICATION && outcome.result() == result) {
            return Ruling.unchanged(game);
        }
        Require.active(game);
        return Ruling.unchanged(game).finish(result, Reason.ADJUDICATION, Actor.PARTNER, moment);
    }
}
