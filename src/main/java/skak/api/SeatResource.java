package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.api.request.Call;
import skak.api.request.SeatRequest;
import skak.play.Seats;

@Path("/v1/games/{id}")
@Tag(ref = "Play")
@Produces(MediaType.APPLICATION_JSON)
public class SeatResource {
    private final Seats seats;

    SeatResource(Seats seats) {
        this.seats = seats;
    }

    @POST
    @Path("/seat")
    @Operation(
            operationId = "takeSeat",
            summary = "Take a seat",
            description =
                    "Replaces the seat's token, so that whoever invited you can no longer play for it. "
                            + "A request whose `token` already holds a seat answers 200 and changes nothing. A seat can be taken 10 times.")
    @SecurityRequirement(name = "seatToken")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = SeatRequest.class)))
    @APIResponse(
            responseCode = "200",
            description = "The game, your colour and your new token.",
            content = @Content(schema = @Schema(implementation = TakenSeat.class)))
    @APIResponse(responseCode = "409", ref = "Conflict")
    public CompletionStage<TakenSeat> take(@PathParam("id") String id, @Context RoutingContext context) {
        return seats.take(
                        Call.gameId(id),
                        Call.caller(context),
                        () -> Call.body(context).json(SeatRequest.class).toWish())
                .thenApply(TakenSeat::of);
    }
}
