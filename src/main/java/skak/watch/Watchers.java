package skak.watch;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import skak.error.RequestException;
import skak.http.BodyLimits;
import skak.identity.Caller;
import skak.identity.Presence;

/**
 * Opens watchers for requests. A watcher closes when its request has been answered, its client has gone, or its token
 * is revoked.
 */
@Singleton
public class Watchers {
    private static final int BYTES_PER_PLACE = 8 * 1024;

    /** The approximate memory overhead of one header or parameter, in addition to its text. */
    private static final int BYTES_PER_ENTRY = 128;

    private final Topics topics;
    private final FeedLoader loader;
    private final Presence presence;
    private final CurrentVertxRequest current;

    Watchers(Topics topics, FeedLoader loader, Presence presence, CurrentVertxRequest current) {
        this.topics = topics;
        this.loader = loader;
        this.presence = presence;
        this.current = current;
    }

    /**
     * Returns an opener for the current request. The opener still works later, after the request's scope has been left.
     */
    public Opener of(Caller caller) {
        return new Opener(current.getCurrent(), caller);
    }

    public final class Opener {
        private final RoutingContext routing;
        private final Caller caller;

        private Opener(RoutingContext routing, Caller caller) {
            this.routing = routing;
            this.caller = caller;
        }

        /**
         * Opens a watcher on subscription, and emits it once its feed is up to date. Refuses the request if there is no
         * room.
         */
        public Uni<Watcher> open(Topic topic) {
            boolean own = caller.player() != null && caller.player().key().equals(topic.id());
            return Uni.createFrom()
                    .item(() -> tryOpen(topic, own).orElseThrow(RequestException::noRoomToWatch))
                    .call(watcher -> loader.load(watcher.feed(), caller));
        }

        /**
         * Opens a watcher without loading its feed, so the caller must read the topic's item and show it. Returns empty
         * if there is no room, or if the request's body is too large to keep during a wait.
         *
         * @param player whether the caller plays in the game that it watches
         */
        public Optional<Watcher> tryOpen(Topic topic, boolean player) {
            boolean holdsBody = BodyLimits.mayHaveBody(routing.request())
                    && routing.request().bytesRead() > BodyLimits.SMALL;
            if (routing.response().closed() || holdsBody) {
                return Optional.empty();
            }
            Optional<Watcher> opened = topics.open(topic, caller, player, places());
            opened.ifPresent(watcher -> {
                Runnable disconnect =
                        caller.player() == null ? () -> {} : presence.connect(caller.player(), watcher::close);
                routing.addEndHandler(ended -> {
                    disconnect.run();
                    watcher.abandon();
                });
            });
            return opened;
        }

        /**
         * Returns how many watchers the request counts as. A large request counts as several, because it stays in
         * memory while it waits.
         */
        private int places() {
            int bytes = routing.request().uri().length();
            for (MultiMap entries : List.of(routing.request().headers(), routing.queryParams())) {
                for (Map.Entry<String, String> entry : entries) {
                    bytes += BYTES_PER_ENTRY
                            + entry.getKey().length()
                            + entry.getValue().length();
                }
            }
            return 1 + bytes / BYTES_PER_PLACE;
        }
    }
}
