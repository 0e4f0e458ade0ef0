package skak.engine.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import skak.engine.outbox.WebhookEntity;
import skak.game.Event;
import skak.game.Snapshot;

/**
 * A game's next state with the events that lead to it. It is stored only if nobody else has changed the game meanwhile.
 *
 * @param webhooks the messages to queue in the same transaction
 * @param storeBy the change is not stored if it reaches the database at this time or later
 * @param awaitedBy for a new game, the features that will act on its end
 */
public record Change(
        Snapshot snapshot, List<Event> events, List<WebhookEntity> webhooks, Instant storeBy, List<String> awaitedBy) {

    public Change(Snapshot snapshot, List<Event> events, List<WebhookEntity> webhooks, Instant storeBy) {
        this(snapshot, events, webhooks, storeBy, List.of());
    }

    /**
     * How long after its ruling a change that can start a clock may still be stored. Without this limit, a move from a
     * stalled instance would start the opponent's clock in the past.
     */
    public static final Duration WRITE_TIMEOUT = Duration.ofSeconds(2);

    /** The CDI event for what this instance has just committed. Its observers may run on the batch thread, and must be quick. */
    public record Committed(List<Change> changes) {}

    /** Returns the game's version before the change, which is 0 for a new game. */
    public int readVersion() {
        return events.get(0).version() - 1;
    }

    boolean isOnlyMoves() {
        return events.stream().allMatch(event -> event.type() == Event.Type.MOVED);
    }

    public boolean isCreation() {
        return readVersion() == 0;
    }
}
