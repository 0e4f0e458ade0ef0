package skak.play.watch;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import skak.concurrent.BoundedPool;
import skak.error.RequestException;
import skak.game.Group;
import skak.play.batch.BulkReader;
import skak.play.batch.Heartbeat;
import skak.store.game.GroupRepository;
import skak.store.game.Stamp;

/** Brings feeds up to date from the database: when a watcher joins one, and at each poll. */
@Singleton
public class FeedLoader {
    private final BoundedPool loaders = new BoundedPool("feed", 2, 8192);
    private final WatcherRegistry watchers;
    private final GroupRepository groups;
    private final BulkReader games;
    private final Heartbeat heartbeat;

    FeedLoader(WatcherRegistry watchers, GroupRepository groups, BulkReader games, Heartbeat heartbeat) {
        this.watchers = watchers;
        this.groups = groups;
        this.games = games;
        this.heartbeat = heartbeat;
    }

    /** Refuses a group that has no games, or more than there is room for. */
    public Uni<Feed> loadGroup(Feed feed) {
        return loaders.run(() -> {
            long mark = Feed.mark();
            List<Stamp> listed = groups.page(feed.id, null, Group.MOST_GAMES);
            if (listed.isEmpty()) {
                throw RequestException.noSuchGroup();
            } else if (!catchUp(feed, listed, mark)) {
                throw RequestException.noRoomToWatch();
            }
            return feed;
        });
    }

    void poll() {
        Map<UUID, Feed> watched = watchers.groups.all();
        long mark = Feed.mark();
        Map<UUID, List<Stamp>> listed = watched.isEmpty() ? Map.of() : groups.stamps(watched.keySet());
        watched.forEach((id, feed) -> {
            if (!catchUp(feed, listed.getOrDefault(id, List.of()), mark)) {
                feed.dismiss();
            }
        });
    }

    private boolean catchUp(Feed feed, List<Stamp> listed, long mark) {
        if (!feed.makeRoom(listed.size())) {
            return false;
        }
        games.read(feed.compare(listed, mark, heartbeat.outageCount())).forEach(feed::show);
        return true;
    }
}
