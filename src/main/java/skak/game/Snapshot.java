package skak.game;

import skak.game.clock.Moment;

/** A game as it was stored at some moment. Only this is ever shown to a caller. */
public record Snapshot(Game game, Moment moment) {}
