package skak.api;

import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import jakarta.ws.rs.core.Context;
import skak.play.GameCreator;
import skak.api.request.GameRequest;
import skak.play.GameSettings;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import skak.api.request.IdempotencyKey;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import jakarta.ws.rs.POST;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.jboss.resteasy.reactive.RestResponse;
import io.vertx.ext.web.RoutingContext;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
@Path("/v1/games")
@Tag(ref = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class GamesResource {
    private final GameCreator creator;

    GamesResource(GameCreator creator) {
        this.creator = creator;
    }

    @POST
    @Operation(operationId = "createGame", summary = "Create a game",
            description = "With no body: standard chess, 15 minutes a side and 60 seconds a move. Keep the two tokens.")
    @Parameter(ref = "IdempotencyKey")
    @RequestBody(required = false, content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = GameRequest.class)))
    @APIResponse(responseCode = "201", description = "The game and its tokens.",
            headers = @Header(name = "Location", description = "The game's path.", schema = @Schema(type = SchemaType.STRING)),
            content = @Content(schema = @Schema(implementation = CreatedGame.class)))
    @APIResponse(responseCode = "422", ref = "CannotCreate")
    public CompletionStage<RestResponse<CreatedGame>> create(@Context RoutingContext context) {
        GameSettings settings = Intake.bodyOf(context).json(GameRequest.class).toSettings();
        String key = IdempotencyKey.parse(context.request().getHeader("Idempotency-Key"));
        return creator.create(settings, key).thenApply(created -> RestResponse.ResponseBuilder.create(
                        RestResponse.Status.CREATED, CreatedGame.of(created))
                .header("Location", "/v1/games/" + created.snapshot().game().id())
                .build());
    }
}
