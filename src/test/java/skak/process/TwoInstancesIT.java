package skak.process;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static skak.process.OpenPlayer.verdict;

import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import skak.api.Race;
import skak.api.Subscription;
import skak.postgres.EmbeddedPostgres;
import skak.postgres.UnpackedPostgres;

/** Two instances that share nothing but PostgreSQL. */
@Timeout(120)
class TwoInstancesIT {
    private static final int MOST_WATCHERS = 3;
    private static final int ROUNDS = 3;

    private static EmbeddedPostgres postgres;
    private static ServiceProcess first;
    private static ServiceProcess second;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        postgres = UnpackedPostgres.start(home);
        first = ServiceProcess.in(home).database(postgres).launch();
        second = ServiceProcess.in(home)
                .database(postgres)
                .env("SKAK_MAX_WATCHERS", "" + MOST_WATCHERS)
                .env("SKAK_WATCHERS_PER_ADDRESS", "" + MOST_WATCHERS)
                .start();
        first.awaitReady();
    }

    @AfterAll
    static void stop() {
        first.close();
        second.close();
        postgres.close();
    }

    @Test
    void aMoveOnOneReachesAStreamOnTheOther() throws Exception {
        OpenGame game = OpenGame.create(first);
        try (Subscription stream = watch(game)) {
            game.white(first, "e4");
            assertThat(stream.next()).isEqualTo("moved 2");
        }
    }

    @Test
    void aChangeThatNobodyAnnouncesIsFoundByThePoll() throws Exception {
        OpenGame game = OpenGame.create(first);
        try (Subscription stream = watch(game);
                Connection database = connect();
                PreparedStatement change = database.prepareStatement("""
                        update game set version = 2, draw_offer = 'white', recent_events = fen || E'\\n0,0,,,,,,draw_offered,white'
                        where '/v1/games/' || id = ?""")) {
            change.setString(1, game.path());
            change.execute();
            assertThat(stream.next()).isEqualTo("draw_offered 2");
        }
    }

    @Test
    void pastItsLimitAnInstanceRefusesWatchersButStillTakesMoves() throws Exception {
        OpenGame game = OpenGame.create(first);
        List<Subscription> streams = new ArrayList<>();
        await().ignoreExceptions().until(() -> streams.add(watch(game)) && streams.size() == MOST_WATCHERS);

        HttpResponse<String> refused = second.get(game.path() + "?waitMs=1000");
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.headers().firstValue("Retry-After")).isPresent();
        assertThat(RestAssured.given()
                        .header(
                                "Authorization",
                                "Bearer " + OpenGame.create(first).blackToken())
                        .get(second.url() + game.path() + "?waitMs=1")
                        .statusCode())
                .as("another game's token earns no room")
                .isEqualTo(503);
        OpenGame unseen = OpenGame.create(first);
        assertThat(RestAssured.given()
                        .header("Authorization", "Bearer " + unseen.blackToken())
                        .get(second.url() + unseen.path() + "?waitMs=1")
                        .statusCode())
                .as("a player has room of its own")
                .isEqualTo(200);
        await().until(() -> second.get("/q/metrics").body().contains("skak_watcher_places 3.0"));
        Subscription lastPlace = new Subscription(
                second.url() + game.path() + "/stream", "Authorization", "Bearer " + game.blackToken());
        streams.add(lastPlace);
        assertThat(lastPlace.next()).isEqualTo("game 1");
        assertThat(second.post(
                                game.path() + "/moves?waitMs=300000",
                                "e4",
                                "Authorization",
                                "Bearer " + game.whiteToken())
                        .statusCode())
                .isEqualTo(200);

        for (Subscription stream : streams) {
            stream.close();
        }
        await().until(() -> second.get(game.path() + "?waitMs=1").statusCode() == 200);
    }

    @Test
    void aWatcherWithALargeRequestTakesSeveralPlaces() throws Exception {
        String path = OpenGame.create(first).path() + "?waitMs=1";
        String padding =
                IntStream.range(0, 1000).mapToObj(number -> "&p" + number).collect(joining());
        assertThat(second.get(path + padding).statusCode()).isEqualTo(503);
        assertThat(first.get(path + padding).statusCode()).isEqualTo(200);
        await().until(() -> second.get(path).statusCode() == 200);
    }

    @Test
    void aGroupsStreamOnOneHearsOfCreationsAndMovesOnTheOther() throws Exception {
        String group = UUID.randomUUID().toString();
        Response early = createIn(group, second);
        try (Subscription stream = new Subscription(first.url() + "/v1/groups/" + early.path("groupId") + "/stream")) {
            assertNext(stream, early, 0);
            Response late = createIn(group, second);
            assertNext(stream, late, 0);
            for (Response game : List.of(late, early)) {
                new OpenGame("/v1/games/" + game.path("id"), game.path("tokens.white"), game.path("tokens.black"))
                        .white(second, "e4");
                assertNext(stream, game, 1);
            }
        }
    }

    /** A trigger holds up each insert into the group, as the instances' statements would otherwise seldom overlap. */
    @Test
    void aGroupHasExactlyAThousandGamesWhenBothRaceForItsLastPlaces() throws Exception {
        String group = UUID.randomUUID().toString();
        Response founder = createIn(group, first);
        try (Connection database = connect();
                Statement slow = database.createStatement();
                PreparedStatement fill = database.prepareStatement("""
                        insert into game select copy.* from game, generate_series(1, 999) as number,
                            jsonb_populate_record(game, jsonb_build_object('id', md5(game.id::text || number))) as copy
                        where game.id = ?::uuid""");
                PreparedStatement free = database.prepareStatement(
                        "delete from game where id in (select id from game where group_id = ?::uuid limit ?)");
                PreparedStatement count =
                        database.prepareStatement("select count(*) from game where group_id = ?::uuid")) {
            fill.setString(1, founder.path("id"));
            fill.execute();
            slow.execute("""
                    create function linger() returns trigger language plpgsql as
                        'begin perform pg_sleep(0.25); return null; end';
                    create trigger linger after insert on game for each row when (new.group_name = '%s')
                        execute function linger()""".formatted(group));
            free.setString(1, founder.path("groupId"));
            count.setString(1, founder.path("groupId"));
            for (int round = 0; round < 4; round++) {
                int places = 1 + round % 2;
                free.setInt(2, places);
                free.execute();
                List<Response> answers = Race.run(4, index -> createIn(group, index % 2 == 0 ? first : second));
                assertThat(answers)
                        .filteredOn(answer -> answer.statusCode() != 201)
                        .extracting(answer ->
                                answer.statusCode() + " " + answer.jsonPath().getString("code"))
                        .containsOnly("409 group_full")
                        .hasSize(4 - places);
                try (ResultSet games = count.executeQuery()) {
                    games.next();
                    assertThat(games.getInt(1)).isEqualTo(1000);
                }
            }
        }
    }

    @Test
    void ofTwoAcceptsOneGetsTheGame() {
        List<OpenPlayer> players = players(3);
        for (int round = 0; round < ROUNDS; round++) {
            String challenge = players.get(2).challenge(first, "{'listed': false}");
            List<String> verdicts =
                    Race.run(2, index -> verdict(players.get(index).post(instance(index), challenge + "/accept", "")));
            assertThat(verdicts).containsExactlyInAnyOrder("200", "409 challenge_closed");
            assertThat(players.subList(0, 2))
                    .filteredOn(player -> player.get(first, gameOf(challenge)).path("you") != null)
                    .containsExactly(players.get(verdicts.indexOf("200")));
        }
    }

    @Test
    void ofAnAcceptAndACancelOneWinsAndOnlyAnAcceptLeavesAGame() {
        List<OpenPlayer> players = players(2);
        for (int round = 0; round < ROUNDS; round++) {
            String challenge = players.get(1).challenge(first, "{'listed': false}");
            List<String> verdicts = Race.run(
                    2,
                    index -> verdict(players.get(index)
                            .post(instance(index), challenge + (index == 0 ? "/accept" : "/cancel"), "")));
            assertThat(verdicts).containsExactlyInAnyOrder("200", "409 challenge_closed");
            assertClosed(players.get(0), challenge, verdicts.get(0).equals("200") ? "accepted" : "cancelled");
        }
    }

    @Test
    void aChallengeThatIsAcceptedAsItExpiresClosesOneWayOnBoth() throws Exception {
        List<OpenPlayer> players = players(2);
        for (int round = 0; round < ROUNDS; round++) {
            String challenge = players.get(1).challenge(first, "{'listed': false}");
            change(
                    "update challenge set expires_at = now() + ? * interval '1 ms' where '/v1/challenges/' || id = ?",
                    leadMs(round),
                    challenge);
            List<Response> answers = Race.run(
                    2,
                    index -> index == 0
                            ? players.get(0).post(second, challenge + "/accept", "")
                            : players.get(1).get(first, challenge + "?waitMs=60000"));
            String status = answers.get(1).path("status");
            assertThat(status + " " + verdict(answers.get(0))).isIn("accepted 200", "expired 409 challenge_closed");
            assertClosed(players.get(0), challenge, status);
        }
    }

    @Test
    void manySeeksAtOnceOnBothGiveEachPlayerOneGame() {
        List<OpenPlayer> players = players(8);
        List<String> seeks =
                Race.run(players.size(), index -> players.get(index).challenge(instance(index), ""));
        List<String> games = new ArrayList<>();
        for (int index = 0; index < players.size(); index++) {
            OpenPlayer player = players.get(index);
            games.add(player.get(first, seeks.get(index) + "?waitMs=60000").path("gameId"));
            assertThat(gamesOf(player)).containsExactly(games.get(index));
        }
        assertThat(games.stream().collect(groupingBy(id -> id, counting())).values())
                .containsOnly(2L);
    }

    @Test
    void whenBothAskForARematchAtOnceThereIsOne() {
        List<OpenPlayer> players = players(2);
        List<String> games = new ArrayList<>(List.of(players.get(0).play(first, players.get(1))));
        for (int round = 0; round < ROUNDS; round++) {
            String last = games.get(round);
            players.get(0).act(first, "/v1/games/" + last + "/resign", "");
            List<String> asked = Race.run(
                    2, index -> players.get(index).challenge(instance(index), "{'rematchOf': '" + last + "'}"));
            games.add(players.get(0).get(second, asked.get(0)).path("gameId"));
            assertThat(players.get(1).get(first, asked.get(1)).<String>path("gameId"))
                    .isEqualTo(games.get(round + 1));
        }
        assertThat(gamesOf(players.get(0))).containsExactlyInAnyOrderElementsOf(games);
    }

    @Test
    void ofATakebackAndAMoveOneWins() {
        List<OpenPlayer> players = players(2);
        for (int round = 0; round < ROUNDS; round++) {
            String game = gameWithATakebackOffer(players);
            List<String> verdicts = Race.run(
                    2,
                    index -> verdict(players.get(1)
                            .post(
                                    instance(index),
                                    game + (index == 0 ? "/takeback/accept" : "/moves")
                                            + "?expectedPly=3&seenVersion=5",
                                    index == 0 ? "" : "Nc6")));
            assertThat(verdicts).containsExactlyInAnyOrder("200", "409 stale_ply");
            assertThat(players.get(0).get(second, game).<Integer>path("ply"))
                    .isEqualTo(verdicts.get(0).equals("200") ? 2 : 4);
        }
    }

    /** The read on the other instance would rule on the flag. */
    @Test
    void ofATakebackAndAFlagOneWins() throws Exception {
        List<OpenPlayer> players = players(2);
        for (int round = 0; round < ROUNDS; round++) {
            String game = gameWithATakebackOffer(players);
            change(
                    "update game set turn_started_at = now() + (? - per_move_ms) * interval '1 ms' where '/v1/games/' || id = ?",
                    leadMs(round),
                    game);
            List<Response> answers = Race.run(
                    2,
                    index -> index == 0
                            ? players.get(1).post(first, game + "/takeback/accept", "")
                            : players.get(0).get(second, game));
            Response after = players.get(0).get(second, game);
            String ending = after.path("outcome.reason");
            assertThat(verdict(answers.get(0)) + ", ply " + after.path("ply") + ", " + ending)
                    .isIn("200, ply 2, null", "409 game_over, ply 3, timeout");
            assertThat(answers.get(1).<String>path("outcome.reason")).isIn(null, ending);
        }
    }

    @Test
    void aChallengeOnOneAndThenItsGameReachItsPlayersStreamOnTheOther() throws Exception {
        List<OpenPlayer> players = players(2);
        try (Subscription stream = players.get(1).stream(first)) {
            String challenge =
                    players.get(0).challenge(second, "{'to': '" + players.get(1).id() + "'}");
            assertThat(nextStatus(stream, challenge)).isEqualTo("challenge pending");
            players.get(1).act(second, challenge + "/accept", "");
            assertThat(List.of(nextStatus(stream, challenge), nextStatus(stream, challenge)))
                    .containsExactlyInAnyOrder("challenge accepted", "game active");
        }
    }

    @Test
    void aTokenMadeOnOneWorksAtOnceOnTheOtherAndEndsThereWithItsStream() throws Exception {
        OpenPlayer phone = OpenPlayer.create(second, null);
        String tokens = "/v1/players/" + phone.id() + "/tokens";
        assertThat(phone.get(first, "/v1/me").<String>path("id")).isEqualTo(phone.id());
        OpenPlayer laptop =
                new OpenPlayer(phone.id(), phone.act(second, tokens, "").path("token"));
        try (Subscription stream = laptop.stream(first)) {
            assertThat(stream.status())
                    .as("though this instance has just read the older tokens")
                    .isEqualTo(200);
            assertThat(verdict(phone.delete(second, tokens))).isEqualTo("204");
            assertThat(stream.rest()).isEmpty();
        }
        for (OpenPlayer device : List.of(phone, laptop)) {
            await().until(() -> verdict(device.get(first, "/v1/me")).equals("401 unauthorized"));
        }
    }

    private static ServiceProcess instance(int index) {
        return index % 2 == 0 ? first : second;
    }

    private static List<OpenPlayer> players(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> OpenPlayer.create(instance(index), null))
                .toList();
    }

    /** How long before a deadline a round's race begins. Either side of it may win any round. */
    private static int leadMs(int round) {
        return 40 * round * round;
    }

    private static String gameOf(String challenge) {
        return challenge.replace("challenges", "games");
    }

    private static List<String> gamesOf(OpenPlayer player) {
        return player.get(second, "/v1/me/games").path("items.id");
    }

    /** White asks to take back the third half-move, and Black's clock runs. */
    private static String gameWithATakebackOffer(List<OpenPlayer> players) {
        String game = "/v1/games/" + players.get(0).play(first, players.get(1));
        players.get(0).act(first, game + "/moves", "e4");
        players.get(1).act(second, game + "/moves", "e5");
        players.get(0).act(first, game + "/moves", "Qh5");
        players.get(0).act(second, game + "/takeback/offer", "");
        return game;
    }

    private static void assertClosed(OpenPlayer reader, String challenge, String status) {
        assertThat(reader.get(second, challenge).<String>path("status")).isEqualTo(status);
        assertThat(reader.get(first, gameOf(challenge)).statusCode()).isEqualTo(status.equals("accepted") ? 200 : 404);
    }

    /** The next event's type and status. It must be about this challenge, or its game. */
    private static String nextStatus(Subscription stream, String challenge) throws IOException {
        String type = stream.next().replaceAll(" .*", "");
        JsonPath data = JsonPath.from(stream.data());
        assertThat(challenge).endsWith(data.getString("id"));
        return type + " " + data.getString("status");
    }

    private static void change(String sql, int ms, String path) throws SQLException {
        try (Connection database = connect();
                PreparedStatement update = database.prepareStatement(sql)) {
            update.setInt(1, ms);
            update.setString(2, path);
            assertThat(update.executeUpdate()).isEqualTo(1);
        }
    }

    private static Response createIn(String group, ServiceProcess service) {
        return RestAssured.given()
                .contentType("application/json")
                .body(Map.of("group", group))
                .post(service.url() + "/v1/games");
    }

    private static void assertNext(Subscription stream, Response created, int ply) throws IOException {
        assertThat(stream.next()).isEqualTo("game null");
        assertThat(JsonPath.from(stream.data()).getMap(""))
                .containsEntry("id", created.path("id"))
                .containsEntry("ply", ply);
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
    }

    private static Subscription watch(OpenGame game) throws IOException, InterruptedException {
        Subscription stream = new Subscription(second.url() + game.path() + "/stream");
        assertThat(stream.next()).isEqualTo("game 1");
        return stream;
    }
}
