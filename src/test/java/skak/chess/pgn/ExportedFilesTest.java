package skak.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import skak.chess.Fen;

/** Files of many exporters, against what python-chess reads in them. */
class ExportedFilesTest {
    private static final List<String> FIELDS = List.of("white", "black", "result", "plies", "finalFen");

    @Test
    void everyFileGivesItsExpectedGames() throws IOException {
        String data = System.getProperty("skak.test.data", "");
        assumeFalse(data.isBlank(), "skak.test.data is not set");
        JsonNode expected = new ObjectMapper()
                .readTree(Path.of(data, "pgn", "expected.json").toFile());

        assertThat(expected.properties()).isNotEmpty().allSatisfy(file -> {
            String name = file.getKey();
            String text = Files.readString(Path.of(data, "pgn", name), name.contains("latin1") ? ISO_8859_1 : UTF_8);
            assertThat(AllGames.of(text).stream().map(ExportedFilesTest::summary))
                    .as(name)
                    .containsExactlyElementsOf(file.getValue()
                            .valueStream()
                            .map(ExportedFilesTest::summary)
                            .toList());
        });
    }

    private static List<String> summary(PgnGame game) {
        return game.error() != null
                ? List.of("refused")
                : List.of(
                        game.tags().getOrDefault("White", "?"),
                        game.tags().getOrDefault("Black", "?"),
                        game.result(),
                        String.valueOf(game.moves().size()),
                        Fen.write(game.end()));
    }

    private static List<String> summary(JsonNode game) {
        return game.has("refused")
                ? List.of("refused")
                : FIELDS.stream().map(field -> game.get(field).asText()).toList();
    }
}
