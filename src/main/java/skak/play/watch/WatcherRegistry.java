package skak.play.watch;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.config.SkakConfig;
import skak.game.Snapshot;
import skak.play.batch.Stopping;
import skak.player.Challenge;
import skak.store.Hint;

/** The games and feeds that are being watched on this instance. */
@Singleton
public class WatcherRegistry {
    final Subjects<WatchedGame> games = new Subjects<>();

    private final Map<FeedKind, Subjects<Feed>> feeds =
            Stream.of(FeedKind.values()).collect(Collectors.toMap(kind -> kind, kind -> new Subjects<>()));

    private final AtomicInteger count = new AtomicInteger();
    private final WatcherPlaces places;
    private final StartAlarms alarms;
    private final Vertx vertx;
    private final Stopping stopping;

    WatcherRegistry(StartAlarms alarms, Vertx vertx, Stopping stopping, SkakConfig config, MeterRegistry metrics) {
        this.alarms = alarms;
        this.vertx = vertx;
        this.stopping = stopping;
        this.places = new WatcherPlaces(config.maxWatchers(), config.watchersPerAddress());
        Gauge.builder("skak.watcher.places", places::taken)
                .description("Places taken of SKAK_MAX_WATCHERS")
                .register(metrics);
    }

    /** Empty if there is no room. An ordinary watcher takes one place. */
    public Optional<Watcher<WatchedGame>> openGame(UUID id, Caller caller, boolean player, int size) {
        return open(games, id, () -> new WatchedGame(alarms), caller, player, size);
    }

    /** The entries that a feed holds take places too, of the caller that opened it first. */
    public Optional<Watcher<Feed>> openFeed(FeedKind kind, UUID id, Caller caller, int size) {
        boolean player = kind == FeedKind.PLAYER;
        return open(
                feeds(kind),
                id,
                () -> new Feed(id, alarms, more -> places.take(caller, player, more)),
                caller,
                player,
                size);
    }

    public int count() {
        return count.get();
    }

    /** Answers every waiter and ends every stream, before the framework waits for the requests under way. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        Stream.<Subjects<?>>concat(Stream.of(games), feeds.values().stream())
                .forEach(kind -> kind.all().values().forEach(Subject::dismiss));
    }

    Subjects<Feed> feeds(FeedKind kind) {
        return requireNonNull(feeds.get(kind));
    }

    boolean isWatched(Hint hint) {
        return (!hint.ofChallenge() && games.get(hint.id()) != null)
                || !feedsOf(hint).isEmpty();
    }

    /** Hands over to an event loop, as a game may have thousands of watchers and the caller is a batch's thread. */
    void show(Hint hint, Snapshot snapshot) {
        WatchedGame game = games.get(hint.id());
        if (game != null) {
            vertx.runOnContext(nothing -> game.show(snapshot));
        }
        if (!hint.feeds().isEmpty()) {
            showToFeeds(hint, new News.OfGame(snapshot));
        }
    }

    void show(Hint hint, Challenge challenge) {
        showToFeeds(hint, new News.OfChallenge(challenge));
    }

    private void showToFeeds(Hint hint, News news) {
        feedsOf(hint).forEach(feed -> vertx.runOnContext(nothing -> feed.show(news)));
    }

    private List<Feed> feedsOf(Hint hint) {
        List<@Nullable Feed> found = new ArrayList<>();
        found.add(hint.ofChallenge() ? feeds(FeedKind.CHALLENGE).get(hint.id()) : null);
        for (UUID id : hint.feeds()) {
            found.add(feeds(FeedKind.GROUP).get(id));
            found.add(feeds(FeedKind.PLAYER).get(id));
        }
        return found.stream().filter(Objects::nonNull).toList();
    }

    private <S extends Subject> Optional<Watcher<S>> open(
            Subjects<S> kind, UUID id, Supplier<S> fresh, Caller caller, boolean player, int size) {
        return places.take(caller, player, size).map(free -> {
            count.incrementAndGet();
            Watcher<S> watcher = kind.open(id, fresh, player, caller.partner() != null, () -> {
                free.run();
                count.decrementAndGet();
            });
            if (stopping.hasBegun()) {
                watcher.close();
            }
            return watcher;
        });
    }
}
