package skak.manual;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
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
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skak.api.Api;
import skak.partner.WithPartners;
import skak.player.Member;

@QuarkusTest
class ExamplesTest {
    /** Twelve half-moves are left under the fifty-move rule, and any capture ends it too, so random play ends soon. */
    private static final String SHORT_GAME = "{\"fen\": \"kn6/8/8/8/8/8/8/6NK w - - 88 60\"}";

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
    void thePartnersGuidePrintsWhatItShows() throws Exception {
        Map<String, String> settings = Map.of(
                "SKAK",
                service(),
                "KEY",
                WithPartners.CLUB,
                "START",
                Instant.now().plusSeconds(2).toString(),
                "GRACE_MS",
                "6000");

        assertThat(printedAsShown("partners.md", settings)).contains("forfeit", "[%clk ");
        assertThat(Files.readAllLines(folder.resolve("invitations.txt")))
                .hasSize(6)
                .allMatch(line -> line.matches(".+: http.+/#game=[0-9a-f-]{36}&invite=.{32,}"));
    }

    @Test
    void theTournamentGuidePrintsWhatItShows() throws Exception {
        assertThat(printedAsShown("tournaments.md", Map.of("SKAK", service()))).contains("finished");
        assertThat(folder.resolve("spring-open.trf")).content(UTF_8).contains("012 Spring Open");
    }

    @Test
    void theAppsGuidePrintsWhatItShows() throws Exception {
        assertThat(printedAsShown("apps.md", Map.of("SKAK", service(), "KEY", WithPartners.CLUB)))
                .contains("player_is_playing");
    }

    @Test
    void aBotThatIsOnlineAcceptsChallengesAndMovesInEachOfItsGames() throws Exception {
        Script bot = run(Map.of("SKAK_URL", service()), "online.sh");
        String id = bot.awaitLine("Online as ");
        assertThat(given().get("/v1/players/" + id).jsonPath().getBoolean("bot"))
                .isTrue();

        String token = Member.anonymous().token();
        String first = "/v1/games/" + challenge(token, id, "white", "standard").getString("gameId");
        String second = challenge(token, id, "black", "chess960").getString("gameId");
        assertThat(post(token, first + "/moves?waitMs=50000", "e4").getInt("ply"))
                .isEqualTo(2);
        assertThat(given().get("/v1/games/" + second + "?turn=black&waitMs=50000")
                        .jsonPath()
                        .getInt("ply"))
                .isEqualTo(1);
        post(token, "/v1/games/" + second + "/resign", "");
        assertThat(bot.awaitLine(second + ": 1-0 ")).isEqualTo("resignation");
    }

    @Test
    void anEngineThatIsOnlineIsToldEachGamesOwnMovesAndDeclinesWhatItCannotPlay() throws Exception {
        Path heard = folder.resolve("heard");
        Path engine = Files.writeString(folder.resolve("engine"), """
                while read -r line; do
                  echo "$line" >>"$1"
                  case $line in
                    uci) echo uciok ;;
                    isready) echo readyok ;;
                    position*g2g4) move=d8h4 ;;
                    position*) move=e7e5 ;;
                    go*) echo "bestmove $move" ;;
                  esac
                done
                """);
        Member bot = Member.ofClub();
        Map<String, String> settings = Map.of("SKAK_URL", service(), "SKAK_TOKEN", bot.token(), "THINK_MS", "700");
        run(settings, "online.sh", "bash", engine.toString(), heard.toString());

        String token = Member.ofClub().token();
        assertThat(challenge(token, bot.id(), "white", "chess960").getString("status"))
                .isEqualTo("declined");
        String first =
                "/v1/games/" + challenge(token, bot.id(), "white", "standard").getString("gameId");
        String second =
                "/v1/games/" + challenge(token, bot.id(), "white", "standard").getString("gameId");
        post(token, first + "/moves?waitMs=50000", "f3");
        post(token, second + "/moves?waitMs=50000", "a3");

        assertThat(post(token, first + "/moves?waitMs=50000", "g4").getString("outcome.reason"))
                .isEqualTo("checkmate");
        assertThat(Files.readString(heard))
                .containsSubsequence(" moves f2f3\n", " moves a2a3\n", " moves f2f3 e7e5 g2g4\n", " movetime 700\n");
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
                        "Score: scholar (1) 2 - 1 scholar (2)",
                        "scholar (1): 2 won, 0 drawn, 1 lost",
                        "Elo difference: +120, and with 95% confidence from -325 to +inf");
        assertThat(Pattern.compile("\\[White \"(.*)\"]")
                        .matcher(Files.readString(pgn))
                        .results()
                        .map(tag -> tag.group(1)))
                .containsExactly("scholar (1)", "scholar (2)", "scholar (1)");
    }

    @Test
    void aMatchPlaysEachOpeningOfABookWithBothColoursInOneGroupAndWithADelay() throws Exception {
        // The match has no need of the third, and so does not trip over it.
        JsonPath group = matchFrom("book.pgn", 3, """
                [Event "?"]
                [Opening "Fool's mate"]

                1. f3 e5 {best} 2. g4 (2. e4) *

                [Event "?"]

                1. g4 e6 2. f4 *

                [Event "?"]

                1. e5 *
                """);

        assertThat(group.getList("items.white.name")).containsExactly("mater (1)", "mater (2)", "mater (1)");
        assertThat(group.getList("items.tags.Opening")).containsExactly("Fool's mate", "Fool's mate", null);
        assertThat(group.getList("items.tags.Round")).containsExactly("1", "2", "3");
        assertThat(group.getList("items.openingPly")).containsOnly(3);
        assertThat(group.getList("items.timeControl.delayMs")).containsOnly(250);
        assertThat(Files.readString(folder.resolve("games.pgn"))).containsSubsequence("1. f3", "1. f3", "1. g4");
    }

    @Test
    void anEpdBookThatRunsOutStartsAgain() throws Exception {
        String position = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq -";
        JsonPath group = matchFrom("book.EPD", 3, "# White/Black\r\n\r\n" + position + " id \"fool\";\r\n");

        assertThat(group.getList("items.initialFen")).hasSize(3).containsOnly(position + " 0 1");
    }

    @Test
    void aBotWaitsForTheStartAndThinksAgainAfterAPause() throws Exception {
        String owner = "Bearer " + WithPartners.CLUB;
        JsonPath game = given().header("Authorization", owner)
                .body("""
                        {"moves": ["f3", "e5", "g4"], "timeControl": {"start": "now", "totalMs": 600000, "incrementMs": 1, "startAt": "%s",
                         "black": {"incrementMs": 2}}}""".formatted(Instant.now().plusSeconds(2).truncatedTo(SECONDS)))
                .post("/v1/games")
                .jsonPath();
        // While it first thinks, the arbiter pauses the game.
        Path engine = Files.writeString(folder.resolve("engine"), """
                while read -r line; do
                  case $line in
                    uci) echo uciok ;;
                    isready) echo readyok ;;
                    go*winc\\ 1\\ binc\\ 2*)
                      ((thoughts++)) || curl -s -o /dev/null -H "Authorization: $1" "$2/clock" -d '{"paused": true}'
                      echo bestmove d8h4 ;;
                  esac
                done
                """);
        String url = service() + path(game);
        double refusedBefore = refusalsAsPaused();
        Script black = run(
                Map.of("SKAK_TOKEN", game.getString("tokens.black")),
                "bot.sh",
                url,
                "black",
                "bash",
                engine.toString(),
                owner,
                url);

        await().atMost(1, MINUTES).until(() -> refusalsAsPaused() > refusedBefore);
        given().header("Authorization", owner).body("{\"paused\": false}").post(path(game) + "/clock");

        assertThat(black.output(0)).isEqualTo("ply 4: d8h4\nply 4: d8h4\n0-1 checkmate\n");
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
    void anEngineThatIsOnlineIsNamedAfterItsProgram() throws Exception {
        String id = run(Map.of("SKAK_URL", service()), "online.sh", mater().toString())
                .awaitLine("Online as ");
        assertThat(given().get("/v1/players/" + id).<String>path("name")).isEqualTo("mater");
    }

    @Test
    void aPartnersMatchGivesEachEngineItsOptionsAndReadsABookInLatin1() throws Exception {
        Path book = Files.writeString(
                folder.resolve("book.pgn"), "[Opening \"Heimskingjamát Réti Grünfeld\"]\n1. f3 e5 2. g4 *", ISO_8859_1);
        Map<String, String> settings = new HashMap<>(Map.of(
                "SKAK_URL",
                service(),
                "PGN",
                folder + "/games.pgn",
                "BOOK",
                book.toString(),
                "SKAK_KEY",
                WithPartners.LEAGUE,
                "UCI_OPTIONS",
                "Hash=1",
                "UCI_OPTIONS_2",
                "skill level = 3, Hash=2"));
        String output = run(settings, "match.sh", "1", mater().toString(), mater().toString())
                .output(0);
        String group = output.substring(output.indexOf("/v1/groups/"), output.indexOf("/pgn\n"));
        assertThat(Api.as(WithPartners.LEAGUE).get(group).<String>path("items[0].group"))
                .isNotNull();
        assertThat(Files.readString(folder.resolve("games.pgn"))).contains("Heimskingjamát");
        assertThat(Files.readAllLines(folder.resolve("mater.options")))
                .containsExactlyInAnyOrder("name Hash value 1", "name skill level value 3", "name Hash value 2");

        settings.put("UCI_OPTIONS", "Hush=1");
        assertThat(run(settings, "match.sh", "1", mater().toString()).output(1))
                .contains("the engine has no option Hush");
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

        Path book = Files.writeString(folder.resolve("book.pgn"), "[Event \"?\"]\n\n1. e4 e5\n2. Ke3 *\n");
        Map<String, String> badBook =
                Map.of("SKAK_URL", service(), "PGN", folder + "/games.pgn", "BOOK", book.toString());
        assertThat(run(badBook, "match.sh", "1").output(1)).contains("book.pgn, line 4: ", "Ke3");
    }

    /** Runs a page's bash blocks, which must print its text blocks, and gives what they printed. */
    private String printedAsShown(String name, Map<String, String> settings) throws IOException, InterruptedException {
        String page = Files.readString(Path.of("docs", name));
        Path script = Files.writeString(folder.resolve("page.sh"), blocks(page, "bash"));
        var shell = new ProcessBuilder("bash", "-euo", "pipefail", script.toString()).directory(folder.toFile());
        String printed = start(shell, settings).output(0);
        assertThat(printed)
                .matches(Stream.of(blocks(page, "text").split("…", -1))
                        .map(Pattern::quote)
                        .collect(joining("[0-9a-f.:-]+")));
        return printed;
    }

    /** Gives the challenge once it has been answered. */
    private static JsonPath challenge(String token, String to, String color, String variant) {
        String body = "{\"to\": \"%s\", \"color\": \"%s\", \"variant\": \"%s\"}".formatted(to, color, variant);
        String id = post(token, "/v1/challenges", body).getString("id");
        return given().header("Authorization", "Bearer " + token)
                .get("/v1/challenges/" + id + "?waitMs=50000")
                .jsonPath();
    }

    private static JsonPath post(String token, String path, String body) {
        Response answer =
                given().header("Authorization", "Bearer " + token).body(body).post(path);
        assertThat(answer.statusCode()).as(answer.asString()).isIn(200, 201);
        return answer.jsonPath();
    }

    /** Plays a match whose every opening lets Black mate with Qh4, and gives the games of its group. */
    private JsonPath matchFrom(String name, int games, String book) throws IOException, InterruptedException {
        Path engine = mater();
        Map<String, String> settings = Map.of(
                "SKAK_URL", service(),
                "PGN", folder + "/games.pgn",
                "BOOK", Files.writeString(folder.resolve(name), book).toString());
        String output = run(settings, "match.sh", String.valueOf(games), engine.toString(), engine.toString())
                .output(0);
        assertThat(output).startsWith("Live PGN: ");
        JsonPath group = given().get(output.substring(output.indexOf("/v1/groups/"), output.indexOf("/pgn\n")))
                .jsonPath();
        assertThat(group.getList("items.outcome.reason")).containsOnly("checkmate");
        return group;
    }

    /** An engine whose only move is Qh4. It writes down the options that it is given. */
    private Path mater() throws IOException {
        Path engine = Files.writeString(folder.resolve("mater"), """
                #!/usr/bin/env bash
                while read -r word rest; do
                  case $word in
                    uci) printf 'option name %s type spin\\n' Hash 'Skill Level' && echo uciok ;;
                    setoption) echo "$rest" >>"$0.options" ;;
                    isready) echo readyok ;;
                    go) echo bestmove d8h4 ;;
                  esac
                done
                """);
        assertThat(engine.toFile().setExecutable(true)).isTrue();
        return engine;
    }

    private static double refusalsAsPaused() {
        return Pattern.compile("skak_refusals_total\\{code=\"paused\",?} (\\S+)")
                .matcher(given().get("/q/metrics").asString())
                .results()
                .mapToDouble(count -> Double.parseDouble(count.group(1)))
                .sum();
    }

    /** All of a page's code blocks in this language, one after another. */
    private static String blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .collect(joining());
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
        var builder = new ProcessBuilder("bash", "examples/" + script);
        builder.command().addAll(List.of(arguments));
        return start(builder, settings);
    }

    private Script start(ProcessBuilder builder, Map<String, String> settings) throws IOException {
        Path log = Files.createTempFile(folder, "script", ".log");
        builder.environment()
                .keySet()
                .removeAll(List.of(
                        "TIME_CONTROL",
                        "MARGIN_MS",
                        "VARIANT",
                        "BOOK",
                        "BOOK_CHARSET",
                        "SKAK_TOKEN",
                        "SKAK_KEY",
                        "UCI_OPTIONS",
                        "THINK_MS"));
        builder.environment().putAll(settings);
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        started.add(process);
        return new Script(process, log);
    }

    private record Script(Process process, Path log) {
        /** The rest of the first line that starts so, once the script has printed it. */
        String awaitLine(String start) {
            return await().atMost(1, MINUTES)
                    .until(
                            () -> Files.readAllLines(log).stream()
                                    .filter(line -> line.startsWith(start))
                                    .findFirst(),
                            Optional::isPresent)
                    .orElseThrow()
                    .substring(start.length());
        }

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
