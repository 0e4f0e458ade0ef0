package skak.watch;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.identity.Caller;

/** One state of a thing that can be watched, such as a game. */
public interface Item {
    /** Returns the item's own topic, followed by the other topics whose watchers see it. */
    List<Topic> topics();

    /** Whether the item can still change. */
    boolean isOpen();

    /** Whether this state should replace {@code known}, which is an earlier or a later state of the same item. */
    boolean replaces(Item known);

    /** Returns the object to send to this caller as JSON. */
    Object viewFor(Caller caller);

    /** Returns a key that is equal for callers that get the same view. */
    default Object audienceOf(Caller caller) {
        return "";
    }

    /** Returns when the item changes without a commit, as at a scheduled start, or null if it does not. */
    default @Nullable Instant changesAt() {
        return null;
    }

    /** Returns the item as it is at a later time. */
    default Item at(Instant later) {
        return this;
    }

    default Topic topic() {
        return topics().get(0);
    }
}
