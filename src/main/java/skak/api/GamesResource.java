package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import skak.api.request.GameRequest;
import skak.api.request.IdempotencyKey;
import skak.play.GameCreator;
import skak.play.GameSettings;

@Path("/v1/games")
@Tag(ref = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class GamesResource {
    private final GameCreator creator;

    GamesResource(GameCreator creator) {
        this.creator = creator;
    }

    @POST
    @Operation(
            operationId = "createGame",
            summary = "Create a game",
            description = "With no body: standard chess, 15 minutes a side and 60 seconds a move. Keep the two tokens.")
    @Parameter(ref = "IdempotencyKey")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = GameRequest.class)))
    @APIResponse(
            responseCode = "201",
            description = "The game and its tokens.",
            headers =
                    @Header(
                            name = "Location",
                            description = "The game's path.",
                            schema = @Schema(type = SchemaType.STRING)),
            content = @Content(schema = @Schema(implementation = CreatedGame.class)))
    @APIResponse(responseCode = "422", ref = "CannotCreate")
    public CompletionStage<RestResponse<CreatedGame>> create(@Context RoutingContext context) {
        GameSettings settings = Intake.bodyOf(context).json(GameRequest.class).toSettings();
        String key = IdempotencyKey.parse(context.request().getHeader("Idempotency-Key"));
        return creator.create(settings, key)
                .thenApply(created -> RestResponse.ResponseBuilder.create(
                                RestResponse.Status.CREATED, CreatedGame.of(created))
                        .header(
                                "Location",
                                "/v1/games/" + created.snapshot().game().id())
                        .build());
    }
}
