package skak.api.lichess;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.CallerRole;
import skak.error.RequestException;
import skak.http.CallerFilter;
import skak.http.RequestWatchers;
import skak.http.Requires;
import skak.http.StreamedBody;
import skak.play.GameListing;
import skak.play.batch.Heartbeat;
import skak.play.lobby.Followings;
import skak.play.lobby.Players;
import skak.play.lobby.Profile;
import skak.play.watch.FeedCursor;
import skak.play.watch.FeedKind;
import skak.player.Player;

/** The caller's own account, and its stream of events. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
public class AccountResource {
    private static final int MOST_TOKENS = 100;
    private static final String SCOPES = "bot:play,board:play,challenge:read,challenge:write";

    private final CallerFilter callers;
    private final Players players;
    private final GameListing listing;
    private final RequestWatchers watchers;
    private final Followings followings;
    private final Heartbeat heartbeat;

    AccountResource(
            CallerFilter callers,
            Players players,
            GameListing listing,
            RequestWatchers watchers,
            Followings followings,
            Heartbeat heartbeat) {
        this.callers = callers;
        this.players = players;
        this.listing = listing;
        this.watchers = watchers;
        this.followings = followings;
        this.heartbeat = heartbeat;
    }

    /** The body is tokens with commas between them. Each that is no player's is answered with null. */
    @POST
    @Path("/token/test")
    public Uni<Map<String, @Nullable Object>> testTokens(@Nullable String body, @Context Caller sender) {
        List<String> tokens = Stream.of(requireNonNullElse(body, "").split(","))
                .map(String::strip)
                .filter(token -> !token.isEmpty())
                .distinct()
                .toList();
        if (tokens.size() > MOST_TOKENS) {
            throw RequestException.invalid("Test at most " + MOST_TOKENS + " tokens at once.");
        }
        Map<String, @Nullable Object> answer = new LinkedHashMap<>();
        return Multi.createFrom()
                .iterable(tokens)
                .call(token -> callers.identify(token, sender)
                        .chain(caller ->
                                caller.player() == null ? Uni.createFrom().<Player>nullItem() : players.self(caller))
                        .invoke(player -> answer.put(token, player == null ? null : describe(player))))
                .onItem()
                .ignoreAsUni()
                .replaceWith(answer);
    }

    @GET
    @Path("/account")
    @Requires(CallerRole.PLAYER)
    public Uni<Map<String, Object>> getAccount(@Context Caller caller) {
        return players.self(caller).map(player -> UserJson.full(player).toMap());
    }

    @GET
    @Path("/account/playing")
    @Requires(CallerRole.PLAYER)
    public Uni<Map<String, Object>> listPlaying(@Context Caller caller) {
        UUID key = caller.requirePlayer().key();
        return listing.ofPlayer(key, new GameListing.Query(GameListing.Progress.ACTIVE, null, Player.MOST_ACTIVE_GAMES))
                .map(page -> Map.of(
                        "nowPlaying",
                        page.items().stream()
                                .map(one -> GameJson.summary(one, caller.seat(one.game())))
                                .toList()));
    }

    @POST
    @Path("/bot/account/upgrade")
    @Requires(CallerRole.PLAYER)
    public Uni<Map<String, Object>> upgrade(@Context Caller caller) {
        return players.self(caller)
                .chain(self -> players.change(caller, self.id(), new Profile(null, true, null)))
                .replaceWith(Fields.OK);
    }

    @GET
    @Path("/stream/event")
    @Requires(CallerRole.PLAYER)
    public Uni<RestResponse<StreamedBody>> streamEvents(@Context Caller caller, @Context UriInfo uri) {
        UUID key = caller.requirePlayer().key();
        URI base = uri.getBaseUri();
        return watchers.openFeed(FeedKind.PLAYER, key, caller).chain(watcher -> {
            FeedCursor cursor = new FeedCursor(watcher, true);
            return followings.of(key).map(streams -> {
                PlayerEventStream events = new PlayerEventStream(cursor, key, streams, base, heartbeat::estimateNow);
                followings.observe(key, watcher, events::learn);
                return Ndjson.answer(events);
            });
        });
    }

    private static Map<String, @Nullable Object> describe(Player player) {
        Map<String, @Nullable Object> token = new LinkedHashMap<>(Map.of("userId", player.id(), "scopes", SCOPES));
        token.put("expires", null);
        return token;
    }
}
