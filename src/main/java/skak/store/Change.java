package skak.store;

import java.util.List;
import skak.game.Event;
import skak.game.Snapshot;

/** A game's next state with the events that lead to it, to be stored if nobody else has changed the game since. */
public record Change(Snapshot snapshot, List<Event> events) {}
