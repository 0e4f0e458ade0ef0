package skak.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.api.request.Call;
import skak.api.request.Check;
import skak.chess.Color;
import skak.play.Games;
import skak.play.History;
import skak.play.live.Wait;
import skak.view.EventPage;
import skak.view.GameView;
import skak.view.MoveList;

/** Reading a game and its past. */
@Path("/v1/games/{id}")
@Tag(ref = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class GameResource {
    private final Games games;
    private final History history;
    private final Waits waits;
    private final Downloads downloads;

    GameResource(Games games, History history, Waits waits, Downloads downloads) {
        this.games = games;
        this.history = history;
        this.waits = waits;
        this.downloads = downloads;
    }

    @GET
    @Operation(
            operationId = "getGame",
            summary = "Read a game",
            description =
                    "The position, the legal moves, the clocks and any outcome. With `waitMs` the answer is held back until the game changes, "
                            + "or until `after` and `turn` both hold; it also comes when the game ends or the time has passed.")
    @Parameter(ref = "WaitMs")
    @Parameter(ref = "WaitAfter")
    @Parameter(ref = "WaitTurn")
    @APIResponse(responseCode = "200", ref = "Game")
    public CompletionStage<GameView> get(@PathParam("id") String id, @Context RoutingContext context) {
        UUID gameId = Call.gameId(id);
        String turn = context.queryParams().get("turn");
        return waits.afterRead(
                        context,
                        gameId,
                        () -> games.look(gameId),
                        game -> new Wait(
                                Waits.limit(context),
                                Call.number(context, "after", 0, Integer.MAX_VALUE),
                                turn == null ? null : Check.word("turn", turn, Color.class)))
                .thenApply(Call.view(context));
    }

    @GET
    @Path("/moves")
    @Operation(
            operationId = "listMoves",
            summary = "List the moves",
            description = "Every move so far, with the time that it took.")
    @APIResponse(
            responseCode = "200",
            description = "The moves.",
            content = @Content(schema = @Schema(implementation = MoveList.class)))
    public CompletionStage<Void> moves(@PathParam("id") String id, @Context RoutingContext context) {
        return downloads.json(
                context,
                games.look(Call.gameId(id))
                        .thenCompose(now -> history.moves(now.game()))
                        .thenApply(MoveList::of));
    }

    @GET
    @Path("/events")
    @Operation(
            operationId = "listEvents",
            summary = "List the events",
            description = "The game's whole history, a page at a time.")
    @Parameter(ref = "EventsAfter")
    @APIResponse(
            responseCode = "200",
            description = "A page of events.",
            content = @Content(schema = @Schema(implementation = EventPage.class)))
    public CompletionStage<Void> events(@PathParam("id") String id, @Context RoutingContext context) {
        return downloads.json(context, games.look(Call.gameId(id)).thenCompose(now -> {
            int after = requireNonNullElse(Call.number(context, "after", 0, Integer.MAX_VALUE), 0);
            return history.page(now.game(), after, EventPage.SIZE)
                    .thenApply(events -> EventPage.of(now.game(), events));
        }));
    }
}
