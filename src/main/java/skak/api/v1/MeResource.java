package skak.api.v1;

import io.smallrye.mutiny.Uni;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.api.v1.request.PageParams;
import skak.api.v1.request.WaitParams;
import skak.auth.Caller;
import skak.auth.CallerRole;
import skak.http.RequestWatchers;
import skak.http.Requires;
import skak.http.StreamedBody;
import skak.play.GameListing;
import skak.play.lobby.Players;
import skak.play.watch.FeedKind;
import skak.play.watch.News;
import skak.view.ProfileView;

/** What a player's own token shows it. */
@Path("/v1/me")
@Tag(ref = "Players")
public class MeResource {
    private final Players players;
    private final GameListing listing;
    private final FeedPolls polls;
    private final RequestWatchers watchers;
    private final FeedFrames frames;

    MeResource(Players players, GameListing listing, FeedPolls polls, RequestWatchers watchers, FeedFrames frames) {
        this.players = players;
        this.listing = listing;
        this.polls = polls;
        this.watchers = watchers;
        this.frames = frames;
    }

    @GET
    @Requires(CallerRole.PLAYER)
    @Operation(summary = "Read yourself", description = "The player whose token this is.")
    @APIResponse(responseCode = "200", description = "The player.")
    public Uni<ProfileView> getMe(@Context Caller caller) {
        return players.self(caller).map(ProfileView::of);
    }

    @GET
    @Path("/games")
    @Requires(CallerRole.PLAYER)
    @Operation(summary = "List your own games", description = """
            Newest first. With `waitMs` the answer is held back until it has a game, or the time has passed.""")
    @APIResponse(responseCode = "200", description = "A page of games.")
    public Uni<GamePage> listMyGames(
            @Parameter(description = "Only `active` or only `finished` games.") @QueryParam("status")
                    GameListing.@Nullable Progress status,
            @Parameter(description = "Only those that you can move in now, nearest deadline first.")
                    @QueryParam("toMove")
                    @Nullable
                    Boolean toMove,
            @Valid @BeanParam WaitParams wait,
            @Valid @BeanParam PageParams page,
            @Context Caller caller) {
        UUID key = caller.requirePlayer().key();
        boolean due = Boolean.TRUE.equals(toMove);
        GameListing.Query query = new GameListing.Query(status, page.cursor(), page.limit());
        return polls.until(
                        FeedKind.PLAYER,
                        key,
                        caller,
                        wait.waitMs(),
                        due ? listing.awaiting(key, query) : listing.ofPlayer(key, query),
                        found -> !found.items().isEmpty(),
                        news -> news instanceof News.OfGame game
                                && query.admits(game.snapshot())
                                && (!due || game.snapshot().awaitsMoveBy(key)))
                .map(found -> GamePage.of(found, caller));
    }

    @GET
    @Path("/stream")
    @Requires(CallerRole.PLAYER)
    @Operation(summary = "Stream your games and challenges", description = """
            Server-sent events: at first each active Game as `event: game` and each pending Challenge as \
            `event: challenge`, and again whenever one begins, changes or ends. Changes may be merged, but the last state \
            always arrives. There is no cursor: reconnecting starts afresh. It sends a comment every 15 s.""")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(mediaType = ServerSentEvents.MEDIA_TYPE))
    public Uni<RestResponse<StreamedBody>> streamMe(@Context Caller caller) {
        return watchers.openFeed(FeedKind.PLAYER, caller.requirePlayer().key(), caller)
                .map(watcher -> frames.streamPlayer(watcher, caller));
    }
}
