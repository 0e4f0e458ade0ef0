package skak.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.play.Games;
import skak.play.History;
import skak.view.Pgn;

/** A game in other forms than JSON. */
@Path("/v1/games/{id}")
@Tag(ref = "Games")
public class ExportResource {
    private static final String PGN = "application/x-chess-pgn";
    private static final String SVG = "image/svg+xml";
    private static final String IN_UTF_8 = ";charset=UTF-8";

    private final Games games;
    private final History history;

    ExportResource(Games games, History history) {
        this.games = games;
        this.history = history;
    }

    @GET
    @Path("/pgn")
    @Produces(PGN + IN_UTF_8)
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
