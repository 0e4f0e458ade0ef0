package skak.api;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.api.request.Call;
import skak.api.request.Check;
import skak.chess.Color;
import skak.game.Game;
import skak.play.Games;
import skak.play.History;
import skak.view.BoardSvg;
import skak.view.BoardText;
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
    private final Downloads downloads;

    ExportResource(Games games, History history, Downloads downloads) {
        this.games = games;
        this.history = history;
        this.downloads = downloads;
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
    public CompletionStage<Void> pgn(@PathParam("id") String id, @Context RoutingContext context) {
        CompletionStage<String> pgn = games.look(Call.gameId(id))
                .thenCompose(now -> history.moves(now.game()).thenApply(moves -> Pgn.write(now.game(), moves)));
        return downloads.text(context, PGN, pgn);
    }

    @GET
    @Path("/board.svg")
    @Produces(SVG + IN_UTF_8)
    @Operation(
            operationId = "getBoardSvg",
            summary = "Draw the board",
            description = "A picture of the position, with the last move and any check marked.")
    @Parameter(ref = "Orientation")
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public CompletionStage<String> svg(@PathParam("id") String id, @Context RoutingContext context) {
        return draw(id, context, BoardSvg::write);
    }

    @GET
    @Path("/board.txt")
    @Produces(MediaType.TEXT_PLAIN + IN_UTF_8)
    @Operation(
            operationId = "getBoardText",
            summary = "Print the board",
            description = "The position as text, for a terminal.")
    @Parameter(ref = "Orientation")
    @APIResponse(
            responseCode = "200",
            description = "The text.",
            content = @Content(mediaType = MediaType.TEXT_PLAIN, schema = @Schema(type = SchemaType.STRING)))
    public CompletionStage<String> text(@PathParam("id") String id, @Context RoutingContext context) {
        return draw(id, context, BoardText::write);
    }

    private CompletionStage<String> draw(String id, RoutingContext context, BiFunction<Game, Color, String> artist) {
        String orientation = context.queryParams().get("orientation");
        return games.look(Call.gameId(id))
                .thenApply(now -> artist.apply(now.game(), Check.word("orientation", orientation, Color.WHITE)));
    }
}
