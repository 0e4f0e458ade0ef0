package skak;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class ExamplesTest {
    /** Few pieces and twenty half-moves left under the fifty-move rule, so that random play ends soon. */
    private static final String SHORT_GAME = "{\"fen\": \"r3k3/8/8/8/8/8/8/4K2R w - - 80 60\"}";

    private final List<Process> started = new ArrayList<>();
    private Path folder;

    @BeforeEach
    void needsTheShellTools(@TempDir Path temporary) {
        folder = temporary;
        for (String program : List.of("bash", "curl", "jq")) {
            assumeTrue(
                    Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                            .anyMatch(place -> Files.isExecutable(Path.of(place, program))),
                    "The examples need " + program + ", which is not installed.");
        }
    }

    @AfterEach
    void endTheScripts() {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    @Test
    void twoRandomBotsPlayAGameToItsEnd() throws Exception {
        JsonPath game = create(SHORT_GAME);
        Script white = bot(service(), game, "white");
        Script black = bot(service(), game, "black");

        String whiteSaid = white.output(0);
        JsonPath end = given().get(path(game)).jsonPath();
        String outcome = end.getString("outcome.result") + " " + end.getString("outcome.reason") + "\n";
        assertThat(whiteSaid).startsWith("ply 1: ").endsWith(outcome);
        assertThat(black.output(0)).startsWith("ply 2: ").endsWith(outcome);
        assertThat(end.getString("outcome.by")).isIn("white", "black");
    }

    @Test
    void aMoveIsOneRequestAndIsRepeatedAfterALostAnswerOrA503() throws Exception {
        JsonPath game = create(SHORT_GAME);
        List<String> posts = new CopyOnWriteArrayList<>();
        List<String> gets = new CopyOnWriteArrayList<>();
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", exchange -> relayUnreliably(exchange, posts, gets));
        proxy.start();
        try {
            Script white = bot("http://127.0.0.1:" + proxy.getAddress().getPort(), game, "white");
            bot(service(), game, "black").output(0);
            white.output(0);
        } finally {
            proxy.stop(0);
        }

        int whiteMoves = (given().get(path(game)).jsonPath().getInt("ply") + 1) / 2;
        assertThat(gets).hasSize(1);
        assertThat(posts).hasSize(whiteMoves + 2);
        assertThat(posts.subList(0, 3)).containsOnly(posts.get(0));
    }

    @Test
    void anEngineIsToldTheHistoryAndTheLimitsAndIsStoppedIfItIgnoresThem() throws Exception {
        Path heard = folder.resolve("heard");
        Path engine = Files.writeString(folder.resolve("engine"), """
                while read -r line; do
                  echo "$line" >>"$1"
                  case $line in
                    uci) echo uciok ;;
                    isready) echo readyok ;;
                    stop) echo "bestmove g2g4 ponder a7a6" ;;
                  esac
                done
                """);
        JsonPath game = create("{\"timeControl\": {\"totalMs\": 3600000, \"incrementMs\": 7, \"perMoveMs\": 60000}}");
        move(game, "white", "f3");
        move(game, "black", "e5");

        Script white = run(
                Map.of("SKAK_TOKEN", game.getString("tokens.white"), "MARGIN_MS", "60000"),
                "bot.sh",
                service() + path(game),
                "white",
                "bash",
                engine.toString(),
                heard.toString());
        given().get(path(game) + "?waitMs=50000&turn=black");
        move(game, "black", "Qh4");

        assertThat(white.output(0)).isEqualTo("ply 3: g2g4\n0-1 checkmate\n");
        assertThat(Files.readString(heard))
                .contains("position fen " + game.getString("initialFen") + " moves f2f3 e7e5\n")
                .containsPattern("go wtime \\d{7} btime 3600000 winc 7 binc 7 movetime 1\nstop\n");
    }

    @Test
    void aMatchSwapsColoursKeepsTheScoreAndSavesTheGames() throws Exception {
        Path pgn = folder.resolve("games.pgn");
        // Whoever has White mates in three.
        Path engine = Files.writeString(folder.resolve("scholar"), """
                #!/usr/bin/env bash
                line=(e2e4 f7f6 d2d4 g7g5 d1h5)
                while read -ra words; do
                  case ${words[0]} in
                    uci) echo uciok ;;
                    isready) echo readyok ;;
                    position) ply=$((${#words[@]} > 8 ? ${#words[@]} - 9 : 0)) ;;
                    go) echo "bestmove ${line[ply]}" ;;
                  esac
                done
                """);
        assertThat(engine.toFile().setExecutable(true)).isTrue();

        String output = run(
                        Map.of("SKAK_URL", service(), "PGN", pgn.toString()),
                        "match.sh",
                        "3",
                        engine.toString(),
                        engine.toString())
                .output(0);

        assertThat(output)
                .containsSubsequence(
                        "Game 1 of 3",
                        "1-0 checkmate after 5 plies. Score: scholar (1) 1 - 0 scholar (2)",
                        "Score: scholar (1) 1 - 1 scholar (2)",
                        "Score: scholar (1) 2 - 1 scholar (2)");
        assertThat(Pattern.compile("\\[White \"(.*)\"]")
                        .matcher(Files.readString(pgn))
                        .results()
                        .map(tag -> tag.group(1)))
                .containsExactly("scholar (1)", "scholar (2)", "scholar (1)");
    }

    @Test
    void anEngineIsSetToChess960OrFoundUnableToPlayIt() throws Exception {
        // Castling mates.
        JsonPath game = create("{\"variant\": \"chess960\", \"fen\": \"4rkr1/4p1p1/8/8/8/8/8/6KR w H -\"}");
        Path engine = Files.writeString(folder.resolve("engine"), """
                while read -r line; do
                  case $line in
                    uci) printf 'option name %s type check default false\\nuciok\\n' "$1" ;;
                    isready) echo readyok ;;
                    'setoption name UCI_Chess960 value true') move=g1h1 ;;
                    go*) echo "bestmove $move" ;;
                  esac
                done
                """);
        Map<String, String> seat = Map.of("SKAK_TOKEN", game.getString("tokens.white"));
        String url = service() + path(game);

        assertThat(run(seat, "bot.sh", url, "white", "bash", engine.toString(), "Ponder")
                        .output(1))
                .contains("no UCI_Chess960 option");
        assertThat(run(seat, "bot.sh", url, "white", "bash", engine.toString(), "UCI_Chess960")
                        .output(0))
                .isEqualTo("ply 1: g1h1\n1-0 checkmate\n");
    }

    @Test
    void aBotClaimsADrawThatStandsOrThatItsMoveBringsAbout() throws Exception {
        String settings = "{\"drawRules\": \"fide\", \"fen\": \"r3k3/8/8/8/8/8/8/4K2R w - - 99 60\"}";
        assertThat(bot(service(), create(settings), "white").output(0)).matches("ply 1: \\w+\n1/2-1/2 fifty_moves\n");

        JsonPath game = create(settings);
        move(game, "white", "Rh2");
        assertThat(bot(service(), game, "black").output(0)).isEqualTo("1/2-1/2 fifty_moves\n");
    }

    @Test
    void aMatchStopsWhenABotFails() throws Exception {
        Map<String, String> settings = Map.of("SKAK_URL", service(), "PGN", folder + "/games.pgn");
        assertThat(run(settings, "match.sh", "2", "random", "false").output(1))
                .contains("bot.sh: the engine ", "match.sh: a bot failed");
    }

    @Test
    void mistakesAreNamed() throws Exception {
        String url = service() + path(create(SHORT_GAME));
        Map<String, String> stranger = Map.of("SKAK_TOKEN", "wrong");
        assertThat(run(stranger, "bot.sh", url, "green").output(1)).contains("usage:");
        assertThat(run(stranger, "bot.sh", url, "white").output(1)).contains("HTTP 401: ");
        assertThat(run(stranger, "bot.sh", url, "white", "no-engine").output(1)).contains("cannot find no-engine");

        Map<String, String> tooFast =
                Map.of("SKAK_URL", service(), "PGN", folder + "/games.pgn", "TIME_CONTROL", "{\"totalMs\": 1}");
        assertThat(run(tooFast, "match.sh", "1").output(1)).contains("HTTP 400: ", "totalMs");
    }

    /** Passes every request on, but drops the answer to the first move and turns the next into a 503. */
    private static void relayUnreliably(HttpExchange exchange, List<String> posts, List<String> gets)
            throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            boolean post = exchange.getRequestMethod().equals("POST");
            (post ? posts : gets).add(body);
            Response answer = given().header(
                            "Authorization", exchange.getRequestHeaders().getFirst("Authorization"))
                    .body(body)
                    .request(
                            exchange.getRequestMethod(),
                            exchange.getRequestURI().toString());
            if (posts.size() == 2) {
                exchange.sendResponseHeaders(503, -1);
            } else if (posts.size() != 1) {
                exchange.sendResponseHeaders(answer.statusCode(), 0);
                exchange.getResponseBody().write(answer.asByteArray());
            }
        }
    }

    private static String service() {
        return "http://localhost:" + RestAssured.port;
    }

    private static JsonPath create(String settings) {
        return given().body(settings)
                .post("/v1/games")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    private static String path(JsonPath game) {
        return "/v1/games/" + game.getString("id");
    }

    private static void move(JsonPath game, String color, String move) {
        given().header("Authorization", "Bearer " + game.getString("tokens." + color))
                .body(move)
                .post(path(game) + "/moves")
                .then()
                .statusCode(200);
    }

    private Script bot(String service, JsonPath game, String color) throws IOException {
        return run(Map.of("SKAK_TOKEN", game.getString("tokens." + color)), "bot.sh", service + path(game), color);
    }

    private Script run(Map<String, String> settings, String script, String... arguments) throws IOException {
        Path log = Files.createTempFile(folder, script, ".log");
        var builder = new ProcessBuilder("bash", "examples/" + script);
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeAll(List.of("TIME_CONTROL", "MARGIN_MS", "VARIANT"));
        builder.environment().putAll(settings);
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        started.add(process);
        return new Script(process, log);
    }

    private record Script(Process process, Path log) {
        /** All that the script printed, once it has ended with this status. */
        String output(int status) throws IOException, InterruptedException {
            boolean ended = process.waitFor(2, MINUTES);
            String output = Files.readString(log);
            assertThat(ended).as(output).isTrue();
            assertThat(process.exitValue()).as(output).isEqualTo(status);
            return output;
        }
    }
}
