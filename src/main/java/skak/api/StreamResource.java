package skak.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import skak.api.request.Call;
import skak.api.request.Check;
import skak.play.Games;
import skak.play.History;
import skak.play.live.Watch;
import skak.play.live.Watchers;

/** Following a game by server-sent events. */
@Path("/v1/games/{id}")
@Tag(ref = "Games")
public class StreamResource {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final Games games;
    private final Watchers watchers;
    private final History history;
    private final ObjectMapper json;

    StreamResource(Games games, Watchers watchers, History history, ObjectMapper json) {
        this.games = games;
        this.watchers = watchers;
        this.history = history;
        this.json = json;
    }

    /** The stream writes to the response itself, as the framework's own support cannot answer 204 or wait for room. */
    @GET
    @Path("/stream")
    @Operation(
            operationId = "streamGame",
            summary = "Stream the events",
            description = "Server-sent events. Each event after the cursor is sent with its type as `event`, "
                    + "its version as `id` and an Event as `data`. Whenever the stream has caught up it sends the whole Game as `event: game`. "
                    + "It sends a comment every 15 s, and closes after a finished game.")
    @Parameter(ref = "StreamAfter")
    @Parameter(ref = "LastEventId")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(mediaType = EventStream.MEDIA_TYPE, schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(
            responseCode = "204",
            description = "The cursor is at the end of a finished game. This stops a browser from reconnecting.")
    public CompletionStage<Void> stream(@PathParam("id") String id, @Context RoutingContext context) {
        UUID gameId = Call.gameId(id);
        io.vertx.core.Context loop = context.vertx().getOrCreateContext();
        Watch watch = watchers.open(gameId, Call.places(context));
        Call.closeWithRequest(context, watch);
        return games.look(gameId).thenCompose(first -> {
            int version = first.game().version();
            Integer cursor = cursor(context);
            CompletableFuture<Void> done = new CompletableFuture<>();
            boolean nothingLeft =
                    cursor != null && cursor >= version && first.game().isOver();
            if (nothingLeft || context.request().method().equals(HttpMethod.HEAD)) {
                done.complete(null);
            } else {
                int from = cursor == null ? version : Math.min(cursor, version);
                loop.runOnContext(nothing -> new EventStream(loop, context, history, json, first, from).start(watch));
                // Left open: were it completed, the framework would try to answer a second time.
            }
            return done;
        });
    }

    private static @Nullable Integer cursor(RoutingContext context) {
        String lastSeen = context.request().getHeader(LAST_EVENT_ID);
        if (lastSeen == null || lastSeen.isEmpty()) {
            return Call.number(context, "after", 0, Integer.MAX_VALUE);
        }
        return Check.number(LAST_EVENT_ID, lastSeen, 0, Integer.MAX_VALUE);
    }
}
