package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.access.Caller;
import skak.api.request.Body;
import skak.api.request.Call;
import skak.api.request.MoveRequest;
import skak.chess.Color;
import skak.game.Command;
import skak.game.Game;
import skak.game.command.Abort;
import skak.game.command.PlayMove;
import skak.game.command.Resign;
import skak.play.Games;
import skak.play.live.Wait;
import skak.view.GameView;

/** What a player does at the board. */
@Path("/v1/games/{id}")
@Tag(ref = "Play")
@Produces(MediaType.APPLICATION_JSON)
@SecurityRequirement(name = "seatToken")
@APIResponse(responseCode = "200", ref = "Game")
@APIResponse(responseCode = "409", ref = "Conflict")
public class PlayResource {
    private final Games games;
    private final Waits waits;
    private final MoveLatency latency;

    PlayResource(Games games, Waits waits, MoveLatency latency) {
        this.latency = latency;
        this.waits = waits;
        this.games = games;
    }

    @POST
    @Path("/moves")
    @Operation(
            operationId = "playMove",
            summary = "Play a move",
            description =
                    "Whatever the content type, a body that starts with `{` is JSON, "
                            + "one with a `move=` field is a form, and anything else is the move itself: `curl -d e4`. A refused move changes nothing, and the clock runs on. "
                            + "With `waitMs` the answer is held back until it is your turn again, the game ends or the time has passed.")
    @Parameter(ref = "WaitMs")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = MoveRequest.class)))
    @APIResponse(responseCode = "422", ref = "BadMove")
    public CompletionStage<GameView> move(@PathParam("id") String id, @Context RoutingContext context) {
        Body body = Call.body(context);
        UUID gameId = Call.gameId(id);
        Caller caller = Call.caller(context);
        Function<Color, PlayMove> request = color -> {
            // A bad waitMs must be refused before the move is played.
            Waits.limit(context);
            return body.move().toCommand(color);
        };
        return waits.afterMove(
                        context,
                        gameId,
                        () -> latency.time(() -> games.move(gameId, caller, request)),
                        game -> new Wait(Waits.limit(context), null, caller.seat(game)))
                .thenApply(Call.view(context));
    }

    @POST
    @Path("/resign")
    @Operation(
            operationId = "resign",
            summary = "Resign",
            description = "On either side's turn. A repeat answers 200 and changes nothing.")
    public CompletionStage<GameView> resign(@PathParam("id") String id, @Context RoutingContext context) {
        return withNoFields(id, context, Call.caller(context)::seat, Resign::new);
    }

    @POST
    @Path("/abort")
    @Operation(
            operationId = "abort",
            summary = "Abort",
            description = "Ends the game with no result. The partner that created a game may do so at any time. "
                    + "In an anonymous game a player may, until both sides have moved.")
    @SecurityRequirement(name = "partnerKey")
    public CompletionStage<GameView> abort(@PathParam("id") String id, @Context RoutingContext context) {
        return withNoFields(id, context, Call.caller(context)::aborter, Abort::new);
    }

    private <R> CompletionStage<GameView> withNoFields(
            String id, RoutingContext context, Function<Game, R> role, Function<R, Command> command) {
        Body body = Call.body(context);
        return games.as(Call.gameId(id), role, actor -> {
                    body.requireEmpty();
                    return command.apply(actor);
                })
                .thenApply(Call.view(context));
    }
}
