package skak.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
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
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import skak.access.Caller;
import skak.access.Partner;
import skak.access.Partners;
import skak.access.RateLimit;
import skak.api.request.Call;
import skak.api.request.Check;
import skak.api.request.GameRequest;
import skak.api.request.IdempotencyKey;
import skak.play.Cursor;
import skak.play.GameCreator;
import skak.play.GameSettings;
import skak.play.Listing;

@Path("/v1/games")
@Produces(MediaType.APPLICATION_JSON)
public class GamesResource {
    private static final int USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 200;

    private final GameCreator creator;
    private final Listing listing;
    private final Partners partners;
    private final RateLimit rateLimit;
    private final ClientAddress address;

    GamesResource(GameCreator creator, Listing listing, Partners partners, RateLimit rateLimit, ClientAddress address) {
        this.listing = listing;
        this.partners = partners;
        this.rateLimit = rateLimit;
        this.address = address;
        this.creator = creator;
    }

    @POST
    @Tag(ref = "Games")
    @Operation(
            operationId = "createGame",
            summary = "Create a game",
            description =
                    "With no body: standard chess, 15 minutes a side and 60 seconds a move. Keep the two tokens. "
                            + "With a partner key the game is that partner's; with none it is anonymous, if the service allows that.")
    @SecurityRequirement(name = "partnerKey")
    @APIResponse(responseCode = "429", ref = "RateLimited")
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
        Caller caller = Call.caller(context);
        Partner owner = partners.creator(caller);
        rateLimit.charge(caller, address.of(context.request()));
        GameSettings settings = Call.body(context).json(GameRequest.class).toSettings(owner != null);
        String key = IdempotencyKey.parse(context.request().getHeader("Idempotency-Key"));
        return creator.create(owner, settings, key)
                .thenApply(created -> RestResponse.ResponseBuilder.create(
                                RestResponse.Status.CREATED, CreatedGame.of(created, caller.partnerName()))
                        .header(
                                "Location",
                                "/v1/games/" + created.snapshot().game().id())
                        .build());
    }

    @GET
    @Tag(ref = "Partners")
    @Operation(
            operationId = "listGames",
            summary = "List your games",
            description =
                    "The games that this partner created, newest first. Paging skips and repeats none, even while more are created.")
    @SecurityRequirement(name = "partnerKey")
    @Parameter(ref = "Status")
    @Parameter(ref = "PlayerRef")
    @Parameter(ref = "Limit")
    @Parameter(ref = "Cursor")
    @APIResponse(
            responseCode = "200",
            description = "A page of games.",
            content = @Content(schema = @Schema(implementation = GamePage.class)))
    public CompletionStage<GamePage> list(@Context RoutingContext context) {
        String partner = Call.caller(context).requirePartner().name();
        String status = context.queryParams().get("status");
        String cursor = context.queryParams().get("cursor");
        Listing.Query query = new Listing.Query(
                partner,
                status == null ? null : Check.word("status", status, Listing.Status.class),
                Check.name("player", context.queryParams().get("player")),
                cursor == null ? Cursor.START : Cursor.parse(cursor),
                requireNonNullElse(Call.number(context, "limit", 1, LARGEST_PAGE), USUAL_PAGE));
        return listing.list(query).thenApply(page -> GamePage.of(page, partner));
    }
}
