package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import skak.api.request.Body;
import skak.api.request.Call;
import skak.api.request.DrawRequest;
import skak.chess.Color;
import skak.game.Command;
import skak.game.command.AcceptDraw;
import skak.game.command.ClaimDraw;
import skak.game.command.DeclineDraw;
import skak.game.command.OfferDraw;
import skak.play.Games;
import skak.view.GameView;

/** Draws that a player asks for. */
@Path("/v1/games/{id}/draw")
@Tag(ref = "Play")
@Produces(MediaType.APPLICATION_JSON)
@SecurityRequirement(name = "seatToken")
@APIResponse(responseCode = "200", ref = "Game")
@APIResponse(responseCode = "409", ref = "Conflict")
public class DrawResource {
    private final Games games;

    DrawResource(Games games) {
        this.games = games;
    }

    @POST
    @Path("/offer")
    @Operation(
            operationId = "offerDraw",
            summary = "Offer a draw",
            description =
                    "The offer stands until the opponent accepts, declines or moves. "
                            + "If the opponent's offer stands, this accepts it. After a declined offer, move before you offer again.")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DrawRequest.class)))
    public CompletionStage<GameView> offer(@PathParam("id") String id, @Context RoutingContext context) {
        return run(id, context, OfferDraw::new);
    }

    @POST
    @Path("/accept")
    @Operation(
            operationId = "acceptDraw",
            summary = "Accept a draw",
            description = "Accepts the opponent's standing offer, which ends the game.")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DrawRequest.class)))
    public CompletionStage<GameView> accept(@PathParam("id") String id, @Context RoutingContext context) {
        return run(id, context, AcceptDraw::new);
    }

    @POST
    @Path("/decline")
    @Operation(
            operationId = "declineDraw",
            summary = "Decline a draw",
            description = "Declines the opponent's standing offer. Moving does so too.")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DrawRequest.class)))
    public CompletionStage<GameView> decline(@PathParam("id") String id, @Context RoutingContext context) {
        return run(id, context, DeclineDraw::new);
    }

    @POST
    @Path("/claim")
    @Operation(
            operationId = "claimDraw",
            summary = "Claim a draw",
            description = "Under `fide` rules the side to move ends the game with the draw that `drawClaim` names.")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DrawRequest.class)))
    public CompletionStage<GameView> claim(@PathParam("id") String id, @Context RoutingContext context) {
        return run(id, context, ClaimDraw::new);
    }

    private CompletionStage<GameView> run(
            String id, RoutingContext context, BiFunction<Color, @Nullable Integer, Command> command) {
        Body body = Call.body(context);
        return games.as(
                        Call.gameId(id),
                        Call.caller(context)::seat,
                        color -> command.apply(
                                color, body.json(DrawRequest.class).checkedPly()))
                .thenApply(Call.view(context));
    }
}
