package skak.watch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skak.database.Chores;
import skak.database.Database;
import skak.error.RequestException;
import skak.identity.Caller;

/**
 * Updates feeds from the database: when a watcher joins, when another instance sends a notification, and in a poll
 * every second. The poll catches whatever was missed, so correctness depends on it alone.
 */
@Singleton
class FeedLoader {
    /** The most feeds of a multi-item kind that one poll checks. If there are more, they take turns. */
    private static final int FEEDS_PER_POLL = 2500;

    /** The longest time that we expect between a row's timestamp and its commit. */
    private static final Duration COMMIT_LAG = Duration.ofSeconds(10);

    /**
     * A first load looks further back than any poll. Otherwise a poll could find old endings and report them as new.
     */
    private static final Duration FIRST_LOOK_BACK = Duration.ofSeconds(20);

    /**
     * The marks of the latest polls, oldest first. A closed entry that is older than all of them has had time to be
     * sent.
     */
    private final Queue<Long> marks = new ArrayDeque<>(Collections.nCopies(30, 0L));

    private final List<ItemSource> sources;
    private final Topics topics;
    private final Database database;

    FeedLoader(@All List<ItemSource> sources, Topics topics, Database database) {
        this.sources = sources;
        this.topics = topics;
        this.database = database;
    }

    void start(@Observes StartupEvent event, Notifications notifications, Chores chores) {
        Map<String, Topic.Kind> kinds = sources.stream()
                .flatMap(source -> source.kinds().stream())
                .distinct()
                .collect(Collectors.toMap(Topic.Kind::name, kind -> kind));
        notifications.start(kinds, this::reread);
        chores.repeat("watchers' poll", Duration.ofSeconds(1), this::poll);
    }

    /** Loads a feed for a new watcher. Refuses the request if there is no room for the feed's entries. */
    Uni<Feed> load(Feed feed, Caller caller) {
        return database.read(caller.tenant(), () -> {
            if (!catchUp(feed.topic.kind(), List.of(feed), 0).isEmpty()) {
                throw RequestException.noRoomToWatch();
            }
            return feed;
        });
    }

    /**
     * Reads the watched items among those that changed. Notifications that arrive meanwhile are read together in the
     * next call.
     */
    private void reread(List<List<Topic>> changed) {
        List<Topic> watched = changed.stream()
                .filter(all -> all.stream().anyMatch(topics::isWatched))
                .map(all -> all.get(0))
                .distinct()
                .toList();
        try {
            read(watched).forEach(topics::show);
        } catch (RuntimeException failure) {
            // The poll will retry the read, and report the failure if it persists.
        }
    }

    private void poll() {
        marks.add(Feed.mark());
        long longAgo = marks.remove();
        Map<Topic.Kind, List<Feed>> byKind =
                topics.feeds().stream().collect(Collectors.groupingBy(feed -> feed.topic.kind()));
        Chores.forEach(byKind.keySet(), kind -> {
            List<Feed> feeds = requireNonNull(byKind.get(kind));
            feeds.forEach(Feed::renewAlarms);
            List<Feed> due = kind.scope() == Topic.Scope.ONE ? feeds : longestUnpolled(feeds);
            if (!due.isEmpty()) {
                catchUp(kind, due, longAgo).forEach(Feed::dismiss);
            }
        });
    }

    /**
     * Picks among the feeds that have been loaded. It reads each feed's time only once, because another thread may set
     * it.
     */
    private static List<Feed> longestUnpolled(List<Feed> feeds) {
        return feeds.stream()
                .flatMap(feed -> Stream.ofNullable(feed.loadedAt).map(at -> Map.entry(feed, at)))
                .sorted(Map.Entry.comparingByValue())
                .limit(FEEDS_PER_POLL)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Updates the feeds, and returns those whose entries there is no room for. */
    private List<Feed> catchUp(Topic.Kind kind, List<Feed> feeds, long longAgo) {
        long mark = Feed.mark();
        Instant now = database.estimateNow();
        Map<UUID, Map<Topic, Predicate<Item>>> listings = list(kind, feeds, now);
        List<Feed> crowded = new ArrayList<>();
        Map<Topic, List<Feed>> wanted = new LinkedHashMap<>();
        for (Feed feed : feeds) {
            Map<Topic, Predicate<Item>> listing = listings.getOrDefault(feed.topic.id(), Map.of());
            if (listing.isEmpty() && kind.scope() == Topic.Scope.ONE) {
                feed.dismiss();
            } else if (feed.makeRoom(listing.size())) {
                reconcile(feed, listing, mark, longAgo)
                        .forEach(item -> wanted.computeIfAbsent(item, first -> new ArrayList<>())
                                .add(feed));
            } else {
                crowded.add(feed);
            }
        }
        read(wanted.keySet())
                .forEach(item -> requireNonNull(wanted.remove(item.topic())).forEach(feed -> feed.show(item)));
        // The items that the read did not return no longer exist.
        wanted.forEach((item, wanting) -> wanting.forEach(feed -> {
            Feed.Entry gone = feed.entries().get(item);
            if (gone != null && gone.number() <= mark) {
                feed.forget(gone, false);
            }
        }));
        feeds.forEach(feed -> feed.loadedAt = now);
        return crowded;
    }

    /** Returns the items that each feed should hold, by the feed's id. */
    private Map<UUID, Map<Topic, Predicate<Item>>> list(Topic.Kind kind, List<Feed> feeds, Instant now) {
        Set<UUID> ids = feeds.stream().map(feed -> feed.topic.id()).collect(Collectors.toSet());
        Instant since = feeds.stream()
                .map(feed -> requireNonNullElse(feed.loadedAt, now.minus(FIRST_LOOK_BACK)))
                .min(Comparator.naturalOrder())
                .orElseThrow()
                .minus(COMMIT_LAG);
        Map<UUID, Map<Topic, Predicate<Item>>> listings = new HashMap<>();
        for (ItemSource source : sources) {
            if (source.kinds().contains(kind)) {
                source.list(kind, ids, since)
                        .forEach(listed -> listings.computeIfAbsent(listed.topicId(), first -> new LinkedHashMap<>())
                                .put(source.kinds().get(0).of(listed.itemId()), listed.isCurrent()));
            }
        }
        return listings;
    }

    /**
     * Returns the items that the feed must read, and drops those that are no longer listed. A listing of the scope
     * {@code OPEN} omits closed items. In that scope, an unlisted entry that is still open is read again to get its
     * ending, and a closed entry is kept until streams have had time to send it.
     *
     * @param mark entries after this number are newer than the listing
     * @param longAgo entries up to this number have had time to be sent
     */
    private static List<Topic> reconcile(Feed feed, Map<Topic, Predicate<Item>> listing, long mark, long longAgo) {
        Map<Topic, Feed.Entry> unlisted = feed.entries();
        List<Topic> behind = new ArrayList<>();
        listing.forEach((item, isCurrent) -> {
            Feed.Entry known = unlisted.remove(item);
            if (known == null || !isCurrent.test(known.item())) {
                behind.add(item);
            }
        });
        unlisted.values().removeIf(entry -> entry.number() > mark);
        unlisted.forEach((item, entry) -> {
            if (feed.topic.kind().scope() != Topic.Scope.OPEN) {
                feed.forget(entry, false);
            } else if (entry.item().isOpen()) {
                behind.add(item);
            } else if (entry.number() <= longAgo) {
                feed.forget(entry, true);
            }
        });
        return behind;
    }

    private List<Item> read(Collection<Topic> items) {
        List<Item> found = new ArrayList<>();
        for (ItemSource source : sources) {
            List<UUID> ids = items.stream()
                    .filter(item -> item.kind().equals(source.kinds().get(0)))
                    .map(Topic::id)
                    .toList();
            found.addAll(ids.isEmpty() ? List.of() : source.read(ids));
        }
        return found;
    }
}
