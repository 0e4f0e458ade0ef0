package skak.watch;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Loads one kind of {@link Item} from the database. Any bean that implements this makes its items watchable. Its methods block. */
public interface ItemSource {
    /** An item that the topic with this id should hold, with a test of whether a copy of the item is up to date. */
    record Listed(UUID topicId, UUID itemId, Predicate<Item> isCurrent) {}

    /** Returns the kind of its items' own topics, followed by the other kinds of topic that show those items. */
    List<Topic.Kind> kinds();

    /**
     * Lists what the topics of one kind should hold, oldest first. It is called every second, so it must be cheap.
     *
     * @param since in the scope {@code OPEN}, items that had closed by this time may be omitted
     */
    List<Listed> list(Topic.Kind kind, Set<UUID> topicIds, Instant since);

    /** Reads the items, and omits those that do not exist. */
    List<? extends Item> read(List<UUID> itemIds);
}
