package skak.api.lichess;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.http.StreamedBody;
import skak.play.GameHistory;
import skak.play.Games;
import skak.view.Pgn;

/** A game as PGN, unless JSON is asked for. Like any reading of a game, it needs only the id. */
@Path("/game/export/{gameId}")
public class GameExportResource {
    private final Games games;
    private final GameHistory history;

    GameExportResource(Games games, GameHistory history) {
        this.games = games;
        this.history = history;
    }

    @GET
    public Uni<RestResponse<StreamedBody>> export(
            @RestPath UUID gameId, @HeaderParam("Accept") @Nullable String accept, @Context Caller caller) {
        boolean json = accept != null && accept.contains("json");
        return games.look(gameId, caller)
                .chain(now -> history.scoresheet(now.game()))
                .map(sheet -> json
                        ? RestResponse.ok(StreamedBody.of(GameJson.export(sheet).line()), MediaType.APPLICATION_JSON)
                        : RestResponse.ok(StreamedBody.of(Pgn.write(sheet)), Pgn.MEDIA_TYPE + ";charset=UTF-8"));
    }
}
