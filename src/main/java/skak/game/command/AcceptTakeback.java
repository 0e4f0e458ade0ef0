package skak.game.command;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Actor;
import skak.game.Command;
import skak.game.Event;
import skak.game.Game;
import skak.game.Rewind;
import skak.game.Ruling;
import skak.game.clock.Moment;

/** Accepts the opponent's standing offer. Throws {@link Rewind.NeededException} unless it has that offer's rewind. */
public record AcceptTakeback(
        Color color,
        @Nullable Integer expectedPly,
        @Nullable Rewind rewind) implements Command {

    @Override
    public Ruling applyTo(Game game, Moment moment) {
        Require.takebacksAt(game, expectedPly);
        Require.takebackOfferTo(game, color);
        if (rewind == null || rewind.version() != game.version()) {
            throw new Rewind.NeededException(game);
        }
        return Ruling.unchanged(game)
                .then(Event.Type.TAKEN_BACK, Actor.of(color), game.afterTakeback(rewind, moment), moment);
    }
}
