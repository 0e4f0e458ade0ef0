package skak.http;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import skak.auth.Caller;
import skak.error.RequestException;
import skak.game.Snapshot;
import skak.play.Games;
import skak.play.batch.KnownSeats;
import skak.play.lobby.Presence;
import skak.play.watch.Feed;
import skak.play.watch.FeedKind;
import skak.play.watch.FeedLoader;
import skak.play.watch.Subject;
import skak.play.watch.WatchedGame;
import skak.play.watch.Watcher;
import skak.play.watch.WatcherRegistry;

/** Opens watchers for the present request, which close when it has been answered or its client has gone. */
@Singleton
public class RequestWatchers {
    private static final int BYTES_PER_PLACE = 8 * 1024;

    /** About what the objects of one header or parameter take, beside its text. */
    private static final int BYTES_PER_ENTRY = 128;

    /** A game's watcher, and the game as it stood once that was open. */
    public record Opened(Watcher<WatchedGame> watcher, Snapshot first) {}

    private final WatcherRegistry registry;
    private final KnownSeats seats;
    private final Games games;
    private final FeedLoader feeds;
    private final Presence presence;
    private final CurrentVertxRequest current;

    RequestWatchers(
            WatcherRegistry registry,
            KnownSeats seats,
            Games games,
            FeedLoader feeds,
            Presence presence,
            CurrentVertxRequest current) {
        this.feeds = feeds;
        this.presence = presence;
        this.registry = registry;
        this.seats = seats;
        this.games = games;
        this.current = current;
    }

    /** Opens a watcher and then reads the game, so that no change falls between the two. Refuses if there is no room. */
    public Uni<Opened> open(UUID gameId, Caller caller) {
        RoutingContext routing = current.getCurrent();
        Supplier<Watcher<WatchedGame>> requirePlace =
                () -> register(gameId, caller, routing).orElseThrow(RequestException::noRoomToWatch);
        Uni<Snapshot> look = games.look(gameId, caller);
        Uni<Opened> inOrder =
                Uni.createFrom().item(requirePlace).chain(watcher -> look.map(first -> new Opened(watcher, first)));
        if (caller.credentialHash() == null || caller.partner() != null || seats.isPlayer(gameId, caller)) {
            return inOrder;
        }

        // Only the reading shows whether this token is a player's. Until then it counts as a spectator.
        return Uni.createFrom()
                .deferred(() -> register(gameId, caller, routing)
                        .map(spectator -> look.map(first -> {
                            if (!seats.isPlayer(gameId, caller) || spectator.isPlayer()) {
                                return new Opened(spectator, first);
                            }
                            Watcher<WatchedGame> player = requirePlace.get();
                            spectator.close();
                            return new Opened(player, first);
                        }))
                        // Players have more room, so it may yet get a place.
                        .orElseGet(() -> look.replaceWith(inOrder)));
    }

    /**
     * Refuses if there is no room. The watcher is opened only once this is subscribed to, and its feed is up to date by the
     * time that it is given.
     */
    public Uni<Watcher<Feed>> openFeed(FeedKind kind, UUID id, Caller caller) {
        return feedOpener(kind, caller).apply(id);
    }

    /** The same for an id that is known only later, when the request is no longer the present one. */
    public Function<UUID, Uni<Watcher<Feed>>> feedOpener(FeedKind kind, Caller caller) {
        RoutingContext routing = current.getCurrent();
        return id -> Uni.createFrom()
                .optional(() -> register(routing, caller, size -> registry.openFeed(kind, id, caller, size)))
                .onItem()
                .ifNull()
                .failWith(RequestException::noRoomToWatch)
                .call(watcher -> feeds.load(kind, watcher.subject(), caller));
    }

    /** Empty if there is no room, or the request's body is too large to hold meanwhile. */
    public Optional<Watcher<WatchedGame>> tryOpen(UUID gameId, Caller caller) {
        RoutingContext routing = current.getCurrent();
        return routing.request().bytesRead() > BodyLimits.SMALL ? Optional.empty() : register(gameId, caller, routing);
    }

    private Optional<Watcher<WatchedGame>> register(UUID gameId, Caller caller, RoutingContext routing) {
        return register(
                routing, caller, size -> registry.openGame(gameId, caller, seats.isPlayer(gameId, caller), size));
    }

    private <S extends Subject> Optional<Watcher<S>> register(
            RoutingContext routing, Caller caller, IntFunction<Optional<Watcher<S>>> open) {
        if (routing.response().closed()) {
            return Optional.empty();
        }
        Optional<Watcher<S>> opened = open.apply(places(routing));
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

    /** How many watchers a request counts as. It is held in memory for as long as it waits. */
    private static int places(RoutingContext routing) {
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
