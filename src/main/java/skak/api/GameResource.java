package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.api.request.Check;
import skak.play.Games;
import skak.play.History;
import skak.view.EventPage;
import skak.view.GameView;
import skak.view.MoveList;
import skak.view.Pgn;

/** Reading a game and its past. */
@Path("/v1/games/{id}")
@Tag(ref = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class GameResource {
    private static final String PGN = "application/x-chess-pgn";

    private final Games games;
    private final History history;

    GameResource(Games games, History history) {
        this.games = games;
        this.history = history;
    }

    @GET
    @Operation(
            operationId = "getGame",
            summary = "Read a game",
            description = "The position, the legal moves, the clocks and any outcome.")
    @APIResponse(responseCode = "200", ref = "Game")
    public CompletionStage<GameView> get(@PathParam("id") String id) {
        return games.look(Call.gameId(id)).thenApply(GameView::of);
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
    public CompletionStage<MoveList> moves(@PathParam("id") String id) {
        return games.look(Call.gameId(id))
                .thenCompose(now -> history.moves(now.game()))
                .thenApply(MoveList::of);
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
    public CompletionStage<EventPage> events(@PathParam("id") String id, @Context RoutingContext context) {
        String after = context.queryParams().get("after");
        return games.look(Call.gameId(id))
                .thenCompose(now -> history.page(
                                now.game(), after == null ? 0 : Check.number("after", after, 0, Integer.MAX_VALUE))
                        .thenApply(events -> EventPage.of(now.game(), events)));
    }

    @GET
    @Path("/pgn")
    @Produces(PGN + ";charset=UTF-8")
    @Operation(
            operationId = "getPgn",
            summary = "Export as PGN",
            description = "PGN's export format in UTF-8, with `[%clk]` comments if the game has a total.")
    @APIResponse(
            responseCode = "200",
            description = "The game so far.",
            content = @Content(mediaType = PGN, schema = @Schema(type = SchemaType.STRING)))
    public CompletionStage<String> pgn(@PathParam("id") String id) {
        return games.look(Call.gameId(id))
                .thenCompose(now -> history.moves(now.game()).thenApply(moves -> Pgn.write(now.game(), moves)));
    }
}
