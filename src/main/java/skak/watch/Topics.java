package skak.watch;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import skak.concurrent.Shutdown;
import skak.config.SkakConfig;
import skak.database.Database;
import skak.identity.Caller;

/** The topics that are being watched on this instance, each with its feed. */
@Singleton
public class Topics {
    /**
     * Longer than the time between two polls. Each poll sets the alarms again, so no timer outlives its watchers for
     * long.
     */
    private static final Duration ALARM_HORIZON = Duration.ofSeconds(2);

    private final Map<Topic, Feed> feeds = new ConcurrentHashMap<>();
    private final AtomicInteger watchers = new AtomicInteger();
    private final WatcherQuota quota;
    private final Notifications notifications;
    private final Database database;
    private final Vertx vertx;
    private final Shutdown shutdown;

    Topics(
            Notifications notifications,
            Database database,
            Vertx vertx,
            Shutdown shutdown,
            SkakConfig config,
            MeterRegistry metrics) {
        this.notifications = notifications;
        this.database = database;
        this.vertx = vertx;
        this.shutdown = shutdown;
        this.quota = new WatcherQuota(config.maxWatchers(), config.watchersPerAddress());
        Gauge.builder("skak.watchers", watchers::get)
                .description("Waiting requests and open streams")
                .register(metrics);
        Gauge.builder("skak.watcher.places", quota::taken)
                .description("Places taken of SKAK_MAX_WATCHERS")
                .register(metrics);
    }

    /** Shows a committed item to its watchers on every instance. It is quick, and may be called from any thread. */
    public void publish(Item item) {
        show(item);
        notifications.send(item.topics());
    }

    /** How many watchers are open. */
    public int count() {
        return watchers.get();
    }

    /**
     * Opens a watcher, or returns empty if there is no room. An ordinary watcher takes one place in the quota. A feed's
     * entries take places too, which are charged to the caller that opened the feed first.
     */
    Optional<Watcher> open(Topic topic, Caller caller, boolean player, int places) {
        return quota.take(caller, player, places).map(free -> {
            List<Watcher> opened = new ArrayList<>(1);
            feeds.compute(topic, (key, present) -> {
                Feed feed = present != null
                        ? present
                        : new Feed(topic, this::setAlarm, more -> quota.take(caller, player, more));
                opened.add(new Watcher(feed, player || caller.partner() != null, watcher -> {
                    remove(watcher);
                    free.run();
                }));
                feed.watchers.addAll(opened);
                return feed;
            });
            watchers.incrementAndGet();
            if (shutdown.hasBegun()) {
                opened.get(0).close();
            }
            return opened.get(0);
        });
    }

    boolean isWatched(Topic topic) {
        return feeds.containsKey(topic);
    }

    List<Feed> feeds() {
        return List.copyOf(feeds.values());
    }

    /**
     * Hands the item over to an event loop, because a topic may have thousands of watchers and the caller may be the
     * batch thread.
     */
    void show(Item item) {
        for (Topic topic : item.topics()) {
            Feed feed = feeds.get(topic);
            if (feed != null) {
                vertx.runOnContext(nothing -> feed.show(item));
            }
        }
    }

    /** Answers every long poll and ends every stream, before Quarkus starts to wait for the requests in progress. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        feeds.values().forEach(Feed::dismiss);
    }

    private void remove(Watcher watcher) {
        feeds.computeIfPresent(watcher.feed().topic, (topic, feed) -> {
            feed.watchers.remove(watcher);
            if (!feed.watchers.isEmpty()) {
                return feed;
            }
            feed.drop();
            return null;
        });
        watchers.decrementAndGet();
    }

    /** Sets a timer for an item that is about to change without a commit. Nothing else would show that change. */
    private void setAlarm(Feed feed, Item item) {
        Instant at = item.changesAt();
        if (at != null) {
            Duration wait = Duration.between(database.estimateNow(), at);
            if (wait.compareTo(ALARM_HORIZON) <= 0) {
                vertx.setTimer(
                        Math.max(0, wait.toMillis()) + 1,
                        timer -> feed.show(item.at(Collections.max(List.of(at, database.estimateNow())))));
            }
        }
    }
}
