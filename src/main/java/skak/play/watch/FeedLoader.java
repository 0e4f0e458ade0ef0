package skak.play.watch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.concurrent.BoundedPool;
import skak.error.RequestException;
import skak.game.Game;
import skak.game.Snapshot;
import skak.play.batch.BulkReader;
import skak.play.batch.Heartbeat;
import skak.play.lobby.ChallengeReader;
import skak.store.Hint;
import skak.store.game.GroupRepository;
import skak.store.game.SeatRepository;
import skak.store.game.Stamp;
import skak.store.lobby.ChallengeRepository;

/** Brings feeds up to date from the database: when a watcher joins one, after a hint of a challenge, and at the poll. */
@Singleton
public class FeedLoader {
    /** With more feeds of a kind than this, they take turns at the poll. */
    private static final int FEEDS_PER_POLL = 2500;

    /** How long before its commit a thing may have got its time. */
    private static final Duration COMMIT_LAG = Duration.ofSeconds(10);

    /** A first load reaches further back than any poll, which would otherwise find old endings and take them for news. */
    private static final Duration FIRST_LOOK_BACK = Duration.ofSeconds(20);

    /** What a feed should hold. For each challenge, whether it is closed. */
    private record Listing(List<Stamp> games, Map<UUID, Boolean> challenges) {
        Listing() {
            this(new ArrayList<>(), new LinkedHashMap<>());
        }
    }

    private final BoundedPool loaders = new BoundedPool("feed", 2, 8192);
    private final WatcherRegistry watchers;
    private final GroupRepository groups;
    private final SeatRepository seats;
    private final ChallengeRepository challengeIndex;
    private final BulkReader games;
    private final ChallengeReader challenges;
    private final Heartbeat heartbeat;

    /** The marks of the last polls, oldest first. A closed entry that is older than all has had time to be sent. */
    private final Queue<Long> marks = new ArrayDeque<>(Collections.nCopies(30, 0L));

    FeedLoader(
            WatcherRegistry watchers,
            GroupRepository groups,
            SeatRepository seats,
            ChallengeRepository challengeIndex,
            BulkReader games,
            ChallengeReader challenges,
            Heartbeat heartbeat) {
        this.watchers = watchers;
        this.groups = groups;
        this.seats = seats;
        this.challengeIndex = challengeIndex;
        this.games = games;
        this.challenges = challenges;
        this.heartbeat = heartbeat;
    }

    /** Refuses a feed for whose entries there is no room. */
    public Uni<Feed> load(FeedKind kind, Feed feed, Caller caller) {
        return loaders.run(caller.lane(), () -> {
            heartbeat.requireBeating();
            if (!catchUp(kind, List.of(feed), 0).isEmpty()) {
                throw RequestException.noRoomToWatch();
            }
            return feed;
        });
    }

    /** A failure is left to the poll. */
    void rereadChallenge(UUID id) {
        loaders.run(() -> challenges.find(id))
                .subscribe()
                .with(found -> found.ifPresent(read -> watchers.show(Hint.of(read), read)), failure -> {});
    }

    void poll() {
        marks.add(Feed.mark());
        long longAgo = marks.remove();
        for (FeedKind kind : FeedKind.values()) {
            // Those that have been loaded, the longest ago first. Each time is read once, as another thread may set it.
            List<Feed> due = watchers.feeds(kind).all().values().stream()
                    .map(feed -> Map.entry(feed, requireNonNullElse(feed.loadedAt, Instant.MAX)))
                    .filter(loaded -> loaded.getValue().isBefore(Instant.MAX))
                    .sorted(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .toList();
            due.forEach(feed -> feed.entries().values().forEach(entry -> feed.setAlarm(entry.news())));
            if (!due.isEmpty()) {
                catchUp(kind, due.subList(0, Math.min(due.size(), FEEDS_PER_POLL)), longAgo)
                        .forEach(Feed::dismiss);
            }
        }
    }

    /** Gives the feeds that there is no room for. */
    private List<Feed> catchUp(FeedKind kind, List<Feed> feeds, long longAgo) {
        long mark = Feed.mark();
        Instant now = heartbeat.estimateNow();
        Map<UUID, Listing> listings = list(kind, feeds, now);
        List<Feed> crowded = new ArrayList<>();
        Map<News.Key, List<Feed>> wanted = new LinkedHashMap<>();
        for (Feed feed : feeds) {
            Listing listing = requireNonNull(listings.get(feed.id));
            if (feed.makeRoom(listing.games().size() + listing.challenges().size())) {
                reconcile(kind, feed, listing, mark, longAgo)
                        .forEach(key -> wanted.computeIfAbsent(key, first -> new ArrayList<>())
                                .add(feed));
            } else {
                crowded.add(feed);
            }
        }
        read(wanted, mark);
        feeds.forEach(feed -> feed.loadedAt = now);
        return crowded;
    }

    /**
     * Gives what the feed must read, and has it forget what is no longer listed. A player's listing leaves out what has
     * closed, so there an open entry is read for its ending, and a closed one stays until it has had time to be sent.
     *
     * @param mark the listing cannot know of entries after this one
     * @param longAgo entries up to this one have had that time
     */
    private List<News.Key> reconcile(FeedKind kind, Feed feed, Listing listing, long mark, long longAgo) {
        Map<News.Key, Feed.Entry> unlisted = feed.entries();
        List<News.Key> behind = compare(listing, unlisted);
        unlisted.values().removeIf(entry -> entry.number() > mark);

        for (Feed.Entry entry : unlisted.values()) {
            if (kind != FeedKind.PLAYER) {
                feed.forget(entry, false);
            } else if (entry.news().isOpen()) {
                behind.add(entry.news().key());
            } else if (entry.number() <= longAgo) {
                feed.forget(entry, true);
            }
        }
        return behind;
    }

    private Map<UUID, Listing> list(FeedKind kind, List<Feed> feeds, Instant now) {
        Map<UUID, Listing> listings = feeds.stream().collect(Collectors.toMap(feed -> feed.id, feed -> new Listing()));
        Function<@Nullable UUID, Listing> of = id -> requireNonNullElseGet(listings.get(id), Listing::new);
        switch (kind) {
            case GROUP ->
                groups.stamps(listings.keySet())
                        .forEach((id, stamps) -> of.apply(id).games().addAll(stamps));
            case CHALLENGE ->
                challengeIndex
                        .withIds(listings.keySet())
                        .forEach(row -> of.apply(row.id).challenges().put(row.id, row.closedAt != null));
            case PLAYER -> {
                Instant since = feeds.stream()
                        .map(feed -> requireNonNullElse(feed.loadedAt, now.minus(FIRST_LOOK_BACK)))
                        .min(Comparator.naturalOrder())
                        .orElseThrow()
                        .minus(COMMIT_LAG);
                for (Stamp game : seats.activeOrRecent(listings.keySet(), since)) {
                    of.apply(game.whitePlayer()).games().add(game);
                    of.apply(game.blackPlayer()).games().add(game);
                }
                challengeIndex
                        .pendingOrRecent(listings.keySet(), since)
                        .forEach(one -> of.apply(one.player()).challenges().put(one.id(), one.closed()));
            }
        }
        return listings;
    }

    /** Gives what is listed and must be read, and takes all that is listed out of the entries. */
    private List<News.Key> compare(Listing listing, Map<News.Key, Feed.Entry> entries) {
        List<News.Key> behind = new ArrayList<>();
        for (Stamp stamp : listing.games()) {
            News.Key key = new News.Key(false, stamp.id());
            Feed.Entry known = entries.remove(key);
            if (known == null || isBehind(((News.OfGame) known.news()).snapshot(), stamp)) {
                behind.add(key);
            }
        }
        listing.challenges().forEach((id, closed) -> {
            News.Key key = new News.Key(true, id);
            Feed.Entry known = entries.remove(key);
            if (known == null || (closed && known.news().isOpen())) {
                behind.add(key);
            }
        });
        return behind;
    }

    private boolean isBehind(Snapshot shown, Stamp stamp) {
        Game game = shown.game();
        boolean ahead =
                game.version() > stamp.version() && game.origin().createdAt().equals(stamp.createdAt());
        return (!ahead && !Stamp.of(game).equals(stamp))
                || (!game.isOver() && shown.moment().outages().count() < heartbeat.outageCount());
    }

    /** Shows each thing to the feeds that want it. They forget what no longer exists. */
    private void read(Map<News.Key, List<Feed>> wanted, long mark) {
        Map<Boolean, List<UUID>> ids = wanted.keySet().stream()
                .collect(Collectors.partitioningBy(
                        News.Key::ofChallenge, Collectors.mapping(News.Key::id, Collectors.toList())));
        Stream.<News>concat(
                        games.read(requireNonNull(ids.get(false))).stream().map(News.OfGame::new),
                        challenges.findAll(requireNonNull(ids.get(true))).stream()
                                .map(News.OfChallenge::new))
                .forEach(news -> requireNonNull(wanted.remove(news.key())).forEach(feed -> feed.show(news)));
        wanted.forEach((key, feeds) -> feeds.forEach(feed -> {
            Feed.Entry gone = feed.entries().get(key);
            if (gone != null && gone.number() <= mark) {
                feed.forget(gone, false);
            }
        }));
    }
}
