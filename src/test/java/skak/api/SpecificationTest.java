package skak.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import skak.game.Refusal;
import skak.game.Words;

@QuarkusTest
class SpecificationTest {
    private static final Path COMMITTED = Path.of("openapi.yaml");

    @Test
    void theCommittedFileIsTheOneThatIsServed() throws IOException {
        String served = new String(RestAssured.get("/q/openapi").asByteArray(), UTF_8);
        Files.writeString(Path.of("target", "openapi.yaml"), served);
        assertThat(Files.readString(COMMITTED).replace("\r\n", "\n").equals(served))
                .as("openapi.yaml is stale. Run: cp target/openapi.yaml openapi.yaml")
                .isTrue();
    }

    @Test
    void everyRefusalACallerCanEarnIsDescribed() throws IOException {
        assertThat(Files.readString(COMMITTED))
                .contains(Stream.of(Refusal.Code.values())
                        .map(code -> "`" + Words.of(code) + "`")
                        .toList());
    }

    @Test
    void theValidatorNoticesAWrongAnswer() {
        Match match = Match.create();
        match.play("e4");
        String game = match.get().asString();
        assertThat(isValid(match, game)).isTrue();
        assertThat(isValid(match, game.replace("\"ply\":1", "\"ply\":\"1\""))).isFalse();
        assertThat(isValid(match, game.replace("\"ply\":1", "\"ply\":null"))).isFalse();
        assertThat(isValid(match, game.replace("\"san\":\"e4\"", "\"san\":4"))).isFalse();
        assertThat(isValid(match, game.replace("\"ply\":1", "\"ply\":1,\"extra\":1")))
                .isFalse();
    }

    private static boolean isValid(Match match, String body) {
        SimpleResponse response = SimpleResponse.Builder.ok()
                .withContentType("application/json")
                .withBody(body)
                .build();
        return !Api.VALIDATOR
                .validateResponse(match.path(), Request.Method.GET, response)
                .hasErrors();
    }
}
