package skak.api.v1;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import skak.http.FileAnswer;
import skak.http.RateLimited;
import skak.http.UploadedFile;
import skak.play.PgnFiles;

/** Reads PGN, and stores nothing. */
@Path("/v1/pgn")
@Tag(ref = "Positions")
public class PgnResource {
    private final PgnFiles files;

    PgnResource(PgnFiles files) {
        this.files = files;
    }

    /** The body is described as a string, as some generated clients would send a file's name for the file. */
    @POST
    @RateLimited
    @Produces("application/json;charset=UTF-8")
    @Operation(summary = "Read a PGN file", description = """
            Each game's tags, main line and last position. A game that cannot be read has an `error`, and the games \
            after it are still read. Nothing is stored.""")
    @RequestBody(
            description = "Up to 1 MiB, of any content type, in the charset that it names or else in UTF-8.",
            content =
                    @Content(
                            mediaType = MediaType.TEXT_PLAIN,
                            schema = @Schema(type = SchemaType.STRING),
                            example = "1. f3 e5 2. g4 Qh4# 0-1"))
    @APIResponse(
            responseCode = "200",
            description = "The games.",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = PgnGames.class)))
    @APIResponse(responseCode = "400", ref = "NotPgn")
    @APIResponse(responseCode = "413", ref = "FileTooLarge")
    public Uni<FileAnswer> readPgn(UploadedFile file) {
        return files.read(file.bytes(), file.charset(), PgnGames::encode);
    }
}
