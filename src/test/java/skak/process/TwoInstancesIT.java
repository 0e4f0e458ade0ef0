package skak.process;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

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

/** Two instances that share nothing but PostgreSQL. */
@Timeout(120)
class TwoInstancesIT {
    private static final int MOST_WATCHERS = 3;

    private static EmbeddedPostgres postgres;
    private static ServiceProcess first;
    private static ServiceProcess second;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        postgres = EmbeddedPostgres.start(home);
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
                        with changed as (update game set version = 2, draw_offer = 'white' where '/v1/games/' || id = ? returning *)
                        insert into game_event (game_id, version, type, at, actor, spent_ms, fen)
                        select id, 2, 'draw_offered', changed_at, 'white', 0, fen from changed""")) {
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
