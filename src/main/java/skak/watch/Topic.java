package skak.watch;

import java.util.UUID;

/**
 * Something that can be watched. Its kind is part of its identity, so a game's id can never open a player's topic, for
 * example.
 */
public record Topic(Kind kind, UUID id) {
    /** What a topic's feed holds. */
    public enum Scope {
        /** The one item that has the topic's id. Its watchers are closed if that item is deleted. */
        ONE,
        /** All items that name the topic. */
        ALL,
        /** The items that name the topic and are open, or have closed recently. */
        OPEN
    }

    /** The name is one word. It appears in notifications, and is the type of an item's server-sent events. */
    public record Kind(String name, Scope scope) {
        public Topic of(UUID id) {
            return new Topic(this, id);
        }
    }
}
