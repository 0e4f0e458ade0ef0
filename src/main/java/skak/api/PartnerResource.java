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
import skak.api.request.AdjudicationRequest;
import skak.api.request.Body;
import skak.api.request.Call;
import skak.play.Games;
import skak.view.GameView;

/** What only a partner does. */
@Path("/v1/games/{id}")
@Tag(ref = "Partners")
@Produces(MediaType.APPLICATION_JSON)
public class PartnerResource {
    private final Games games;

    PartnerResource(Games games) {
        this.games = games;
    }

    @POST
    @Path("/adjudicate")
    @Operation(
            operationId = "adjudicate",
            summary = "Adjudicate",
            description =
                    "The partner that created a game ends it with any result. A repeat answers 200 and changes nothing.")
    @SecurityRequirement(name = "partnerKey")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = AdjudicationRequest.class)))
    @APIResponse(responseCode = "200", ref = "Game")
    @APIResponse(responseCode = "409", ref = "Conflict")
    public CompletionStage<GameView> adjudicate(@PathParam("id") String id, @Context RoutingContext context) {
        Body body = Call.body(context);
        return games.as(
                        Call.gameId(id),
                        Call.caller(context)::owner,
                        owner -> body.json(AdjudicationRequest.class).toCommand())
                .thenApply(Call.view(context));
    }
}
