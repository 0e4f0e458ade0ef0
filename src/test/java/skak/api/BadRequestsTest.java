package skak.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class BadRequestsTest {
    private static final byte[] NOTHING = {};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /nowhere                 | 404 | not_found
            GET /q/nowhere               | 404 | not_found
            GET /v1/games/1              | 404 | game_not_found
            GET /v1/games/{id}           | 404 | game_not_found
            GET /v1/games/1-1-1-1-1/pgn  | 404 | game_not_found
            GET /v1/games/%zz            | 400 | invalid_request
            GET /v1/games/1?after=%      | 400 | invalid_request
            GET /v1/games?player=José    | 400 | invalid_request
            DELETE /v1/games/1           | 405 | method_not_allowed
            GET /v1/games/1/resign       | 405 | method_not_allowed
            POST /v1/games/1/events      | 405 | method_not_allowed
            OPTIONS /v1/games/1          | 405 | method_not_allowed
            BREW /v1/games               | 405 | method_not_allowed
            """)
    void theFrameworksOwnErrorsAreProblemDocuments(String request, int status, String code) throws IOException {
        assertProblem(RawHttp.send(request, "", NOTHING), status, code);
    }

    @Test
    void aWrongMethodIsToldTheRightOnes() throws IOException {
        assertThat(RawHttp.send("PUT /v1/games/1/moves", "", NOTHING)).contains("Allow: GET, HEAD, POST");
    }

    @Test
    void aClientThatOffersHttp2IsServed() throws Exception {
        HttpRequest create = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + RestAssured.port + "/v1/games"))
                .POST(HttpRequest.BodyPublishers.ofString("{}"))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(create, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/stream", "/pgn"})
    void aHeadRequestEnds(String route) throws IOException {
        assertThat(RawHttp.send("HEAD " + Match.create().path() + route, "", NOTHING))
                .startsWith("HTTP/1.1 20")
                .endsWith("\r\n\r\n");
    }

    @Test
    void anOverlongUrlIsRefusedInWords() throws IOException {
        assertProblem(RawHttp.send("GET /v1/games/" + "a".repeat(12_000), "", NOTHING), 400, "invalid_request");
    }

    @Test
    void aBodyMayHave64KibAndNoMore() throws IOException {
        assertThat(RawHttp.post("/v1/games", " ".repeat(65_536).getBytes(UTF_8)))
                .startsWith("HTTP/1.1 201");
        assertProblem(RawHttp.post("/v1/games", " ".repeat(65_537).getBytes(UTF_8)), 413, "too_large");
        assertProblem(RawHttp.send("POST /v1/games", "Content-Length: 99999999999\r\n", NOTHING), 413, "too_large");
    }

    @Test
    void aChunkedBodyMeetsTheSameLimit() throws IOException {
        String chunk = "1000\r\n" + " ".repeat(4096) + "\r\n";
        String chunked = "Transfer-Encoding: chunked\r\n";
        assertThat(RawHttp.send("POST /v1/games", chunked, (chunk + "0\r\n\r\n").getBytes(UTF_8)))
                .startsWith("HTTP/1.1 201");
        assertProblem(
                RawHttp.send("POST /v1/games", chunked, (chunk.repeat(17) + "0\r\n\r\n").getBytes(UTF_8)),
                413,
                "too_large");
    }

    @Test
    void aBodyThatStopsComingIsGivenUp() throws IOException {
        assertThat(RawHttp.send("POST /v1/games", "Content-Length: 2\r\n", "{".getBytes(UTF_8)))
                .contains("invalid_request", "did not arrive");
    }

    @Test
    void deepNestingIsRefused() throws IOException {
        assertThat(RawHttp.post("/v1/games", ("{\"fen\":" + "[".repeat(60_000)).getBytes(UTF_8)))
                .contains("invalid_request", "nested");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
    void anotherEncodingIsNamedAsTheFault(String charset) throws IOException {
        assertThat(RawHttp.post("/v1/games", "{\"white\": {\"name\": \"Þór\"}}".getBytes(charset)))
                .contains("invalid_request", "not UTF-8");
    }

    @Test
    void nonsenseInContentTypeOrAcceptIsIgnored() throws IOException {
        assertThat(RawHttp.send(
                        "POST /v1/games",
                        "Content-Type: ;;/\r\nAccept: =\r\nContent-Length: 2\r\n",
                        "{}".getBytes(UTF_8)))
                .startsWith("HTTP/1.1 201");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "x", "", "2147483648"})
    void aBadCursorIsRefusedByName(String after) {
        assertThat(Match.create().get("/events?after=" + after).<String>path("detail"))
                .contains("`after`");
    }

    private static void assertProblem(String answer, int status, String code) {
        assertThat(answer)
                .startsWith("HTTP/1.1 " + status)
                .contains("application/problem+json", "\"code\":\"" + code + "\"");
    }
}
