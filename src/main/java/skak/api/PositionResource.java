package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.access.RateLimit;
import skak.api.request.Call;
import skak.api.request.Check;
import skak.chess.Variant;
import skak.game.RefusedException;
import skak.play.Positions;
import skak.view.PositionView;

@Path("/v1/position")
@Tag(ref = "Positions")
@Produces(MediaType.APPLICATION_JSON)
public class PositionResource {
    private final Positions positions;
    private final RateLimit rateLimit;
    private final ClientAddress address;

    PositionResource(Positions positions, RateLimit rateLimit, ClientAddress address) {
        this.positions = positions;
        this.rateLimit = rateLimit;
        this.address = address;
    }

    @GET
    @Operation(
            operationId = "ruleOnPosition",
            summary = "Rule on a position",
            description =
                    "Its legal moves, whether it is over, and who can no longer mate. Move counters and repetitions are left aside.")
    @Parameter(ref = "Fen")
    @Parameter(ref = "Variant")
    @APIResponse(
            responseCode = "200",
            description = "The ruling.",
            content = @Content(schema = @Schema(implementation = PositionView.class)))
    @APIResponse(responseCode = "422", ref = "InvalidFen")
    @APIResponse(responseCode = "429", ref = "RateLimited")
    public CompletionStage<PositionView> rule(@Context RoutingContext context) {
        rateLimit.charge(Call.caller(context), address.of(context.request()));
        String fen = context.queryParams().get("fen");
        if (fen == null) {
            throw RefusedException.invalid("`fen` is required. With curl: -G --data-urlencode 'fen=…'");
        }
        Variant variant = Check.word("variant", context.queryParams().get("variant"), Variant.STANDARD);
        return positions.assess(fen, variant).thenApply(PositionView::of);
    }
}
