package skak.api.v1;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.error.RequestException;
import skak.http.RequestWatchers;
import skak.http.StreamedBody;
import skak.play.Groups;
import skak.play.watch.FeedKind;
import skak.view.Pgn;

/** Watching all the games of a group. */
@Path("/v1/groups/{groupId}")
@Tag(ref = "Groups")
public class GroupResource {
    private final Groups groups;
    private final GroupExports exports;
    private final RequestWatchers watchers;
    private final FeedFrames frames;

    GroupResource(Groups groups, GroupExports exports, RequestWatchers watchers, FeedFrames frames) {
        this.groups = groups;
        this.exports = exports;
        this.watchers = watchers;
        this.frames = frames;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read a group", description = "All its games, oldest first.")
    @APIResponse(
            responseCode = "200",
            description = "The games.",
            content = @Content(schema = @Schema(implementation = GameList.class)))
    public Uni<StreamedBody> getGroup(@PathParam("groupId") UUID groupId, @Context Caller caller) {
        return groups.requireExists(groupId, caller).map(exists -> exports.json(groupId, caller));
    }

    @GET
    @Path("/pgn")
    @Operation(summary = "Export a group as PGN", description = """
            All its games in one file, oldest first, for broadcast tools that poll a URL.""")
    @APIResponse(responseCode = "200", ref = "GroupPgn")
    @APIResponse(responseCode = "304", description = "No game has changed.")
    public Uni<RestResponse<StreamedBody>> getGroupPgn(
            @PathParam("groupId") UUID groupId,
            @Parameter(description = "The `ETag` of the last answer.") @HeaderParam("If-None-Match") @Nullable
                    String known,
            @Context Caller caller) {
        return groups.revision(groupId, caller).map(revision -> {
            // Weak, as a move that comes while the file is written may be in it already.
            String tag = "W/\"" + revision + "\"";
            RestResponse.ResponseBuilder<StreamedBody> answer = known != null
                            && (known.contains(revision) || known.equals("*"))
                    ? RestResponse.ResponseBuilder.create(RestResponse.Status.NOT_MODIFIED)
                    : RestResponse.ResponseBuilder.ok(exports.pgn(groupId, caller), Pgn.MEDIA_TYPE + ";charset=UTF-8");
            return answer.header("ETag", tag).build();
        });
    }

    @GET
    @Path("/stream")
    @Operation(summary = "Stream a group", description = """
            Server-sent events: each Game as `event: game` at first, and again when it changes or is added. Changes may \
            be merged, but the last state always arrives. There is no cursor: reconnecting starts afresh. It sends a \
            comment every 15 s, and stays open.""")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(mediaType = ServerSentEvents.MEDIA_TYPE))
    public Uni<RestResponse<StreamedBody>> streamGroup(@PathParam("groupId") UUID groupId, @Context Caller caller) {
        return watchers.openFeed(FeedKind.GROUP, groupId, caller).map(watcher -> {
            if (watcher.subject().after(0, 1).isEmpty()) {
                throw RequestException.noSuchGroup();
            }
            return frames.streamGroup(watcher, caller);
        });
    }
}
