package skak.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.postgres.EmbeddedPostgres;
import skak.postgres.UnpackedPostgres;

/** Partners configured as an operator would, with real receivers for their webhooks. */
class PartnersIT {
    private static final String CLUB = "club-0123456789-0123456789-0123456789";
    private static final String LEAGUE = "league-0123456789-0123456789-0123456789";
    private static final String APP = "app-0123456789-0123456789-0123456789";
    private static final ConditionFactory SOON = await().atMost(Duration.ofMinutes(1));

    @TempDir
    static Path home;

    private static EmbeddedPostgres postgres;
    private static Receiver club;
    private static Receiver league;
    private static Receiver app;
    private static ServiceProcess service;

    /** On the same database, with no webhook but the app's, and with anonymous games on. */
    private static ServiceProcess open;

    @BeforeAll
    static void start() throws IOException {
        postgres = UnpackedPostgres.start(home);
        club = new Receiver();
        league = new Receiver();
        app = new Receiver();
        service = setup().launch();
        open = withTheApp()
                .env("SKAK_PARTNERS_CHESS_CLUB_KEY", CLUB)
                .env("SKAK_LISTEN_JDBC_URL", "jdbc:postgresql://127.0.0.1:1?password=hush")
                .env("SKAK_ANONYMOUS_GAMES", "true")
                .env("SKAK_ANONYMOUS_PER_MINUTE", "1")
                .start();
        service.awaitReady();
    }

    @AfterAll
    static void stop() {
        open.close();
        service.close();
        club.close();
        league.close();
        app.close();
        postgres.close();
    }

    private static ServiceProcess.Setup setup() {
        return withTheApp()
                .env("SKAK_PARTNERS_CHESS_CLUB_KEY", CLUB)
                .env("SKAK_PARTNERS_CHESS_CLUB_WEBHOOK_URL", club.url())
                .env("SKAK_PARTNERS_CHESS_CLUB_WEBHOOK_SECRET", Receiver.SECRET)
                .env("SKAK_PARTNERS_LEAGUE_KEY", LEAGUE)
                .env("SKAK_PARTNERS_LEAGUE_WEBHOOK_URL", league.url())
                .env("SKAK_PARTNERS_LEAGUE_WEBHOOK_SECRET", Receiver.SECRET);
    }

    /** Either instance may take a tournament's next step, so both must know of the app's webhook. */
    private static ServiceProcess.Setup withTheApp() {
        return ServiceProcess.in(home)
                .database(postgres)
                .env("SKAK_PARTNERS_APP_KEY", APP)
                .env("SKAK_PARTNERS_APP_WEBHOOK_URL", app.url())
                .env("SKAK_PARTNERS_APP_WEBHOOK_SECRET", Receiver.SECRET)
                .env(
                        "SKAK_PARTNERS_APP_WEBHOOK_EVENTS",
                        "challenge.created,game.started,game.moved,game.draw_offered,game.takeback_offered,game.finished,"
                                + "tournament.round_started,tournament.finished,tournament.pairing_failed");
    }

    @Test
    void aSilentReceiverDelaysNoOtherPartner() throws Exception {
        league.answerWith(Receiver.SILENCE);
        for (int game = 0; game < 20; game++) {
            finishedGame(LEAGUE);
        }
        SOON.until(() -> league.all().size() >= 16);
        club.answerWith(204);
        String id = finishedGame(CLUB);

        Receiver.Received message =
                SOON.until(() -> club.about(id), all -> !all.isEmpty()).get(0);
        assertThat(league.all()).as("none of the league's has timed out yet").hasSize(16);
        assertThat(message.isSigned()).isTrue();
        JsonPath body = JsonPath.from(message.body());
        assertThat(body.getString("type")).isEqualTo("game.finished");
        assertThat(body.getString("timestamp")).isEqualTo(body.getString("data.outcome.at"));
        assertThat(body.getString("data.metadata.hall")).isEqualTo("Höfði");
        league.answerWith(204);
    }

    @Test
    void aFailedDeliveryIsRetriedUnchangedEvenAfterAKill() throws Exception {
        club.answerWith(307);
        String id = finishedGame(CLUB);
        SOON.until(() -> !club.about(id).isEmpty());
        service.kill();
        assertThat(club.about(id)).as("the redirect was not followed").hasSize(1);
        club.answerWith(200);
        service = setup().start();

        List<Receiver.Received> tries = SOON.until(() -> club.about(id), all -> all.size() == 2);
        assertThat(tries.get(1).body()).isEqualTo(tries.get(0).body());
        assertThat(tries.get(1).headers().get("webhook-id"))
                .isEqualTo(tries.get(0).headers().get("webhook-id"));
        assertThat(tries.get(1).isSigned()).isTrue();
    }

    @Test
    void aDeliveryThatIsGivenUpIsShownToTheOperator() throws Exception {
        club.answerWith(410);
        String id = finishedGame(CLUB);
        SOON.untilAsserted(() -> assertThat(service.log())
                .contains("Gave up the webhook game.finished about " + id + " for partner chess_club"));
        assertThat(service.get("/q/metrics").body()).contains("skak_webhooks_given_up 1.0");
        assertThat(service.log()).doesNotContain(CLUB, Receiver.SECRET, club.url());
    }

    @Test
    void aGameThatIsOlderThanItsPartnersWebhookIsDeliveredToo() throws Exception {
        club.answerWith(204);
        String[] bearer = {"Authorization", "Bearer " + CLUB};
        String id = JsonPath.from(open.post("/v1/games", "", bearer).body()).getString("id");
        SOON.untilAsserted(() -> assertThat(open.log()).contains("SKAK_LISTEN_JDBC_URL must be"));
        assertThat(open.log()).as("a malformed URL is not quoted").doesNotContain("hush");
        service.post("/v1/games/" + id + "/abort", "", bearer);
        SOON.untilAsserted(() -> assertThat(club.about(id)).hasSize(1));
    }

    @Test
    void eachListedTypeArrivesSignedAndUnderAnIdOfItsOwn() throws Exception {
        String id = eventfulGame(APP);
        List<Receiver.Received> messages = SOON.until(() -> app.about(id), all -> all.size() >= 8);

        assertThat(messages)
                .extracting(message -> JsonPath.from(message.body()))
                .extracting(
                        body -> body.get("type"),
                        body -> body.get("event.type"),
                        body -> body.get("event.version"),
                        body -> body.get("event.move.san"))
                .containsExactlyInAnyOrder(
                        tuple("challenge.created", null, null, null),
                        tuple("game.started", "created", 1, null),
                        tuple("game.moved", "moved", 2, "e4"),
                        tuple("game.takeback_offered", "takeback_offered", 3, null),
                        tuple("game.moved", "moved", 5, "d4"),
                        tuple("game.moved", "moved", 6, "d5"),
                        tuple("game.draw_offered", "draw_offered", 7, null),
                        tuple("game.finished", null, null, null));
        assertThat(messages)
                .extracting(message -> message.headers().getFirst("webhook-id"))
                .doesNotHaveDuplicates();
        for (Receiver.Received message : messages) {
            JsonPath body = JsonPath.from(message.body());
            assertThat(message.isSigned()).isTrue();
            assertThat(body.getString(message.type().startsWith("game.") ? "data.white.player" : "data.from.id"))
                    .isNotNull();
            if (body.getMap("").containsKey("event")) {
                assertThat(body.getInt("data.version")).isGreaterThanOrEqualTo(body.getInt("event.version"));
                assertThat(body.getString("timestamp")).isEqualTo(body.getString("event.at"));
            }
        }
    }

    @Test
    void aTournamentTellsOfItsRoundsOfAFailedPairingAndOfItsEnd() throws Exception {
        String[] bearer = {"Authorization", "Bearer " + APP};
        String id = JsonPath.from(service.post("/v1/tournaments", """
      {"name": "Open", "system": "swiss", "rounds": 2, "startAt": "2020-01-01T00:00:00Z", "breakMs": 0,
       "game": {"timeControl": {"firstMoveMs": 100}}, "entrants": [{"name": "A"}, {"name": "B"}]}""", bearer).body())
                .getString("id");
        assertThat(SOON.until(() -> app.about(id), all -> all.size() >= 3))
                .extracting(message -> JsonPath.from(message.body()))
                .extracting(body -> body.get("type"), body -> body.get("event.number"))
                .containsExactlyInAnyOrder(
                        tuple("tournament.round_started", 1),
                        tuple("tournament.round_started", 2),
                        tuple("tournament.finished", null));

        String empty = JsonPath.from(service.post(
                                "/v1/tournaments",
                                "{\"name\": \"Cup\", \"system\": \"knockout\", \"startAt\": \"2020-01-01T00:00:00Z\"}",
                                bearer)
                        .body())
                .getString("id");
        assertThat(SOON.until(() -> app.about(empty), all -> !all.isEmpty()))
                .singleElement()
                .satisfies(message ->
                        assertThat(message.body()).contains("tournament.pairing_failed", "fewer than two entrants"));
    }

    @Test
    void aGameThatEndsBeforeItsStartNeverStarts() throws Exception {
        String[] bearer = {"Authorization", "Bearer " + APP};
        Function<Integer, String> startingIn =
                seconds -> "{\"timeControl\": {\"startAt\": \"" + Instant.now().plusSeconds(seconds) + "\"}}";
        String aborted = JsonPath.from(
                        service.post("/v1/games", startingIn.apply(3), bearer).body())
                .getString("id");
        JsonPath ended = JsonPath.from(
                service.post("/v1/games/" + aborted + "/abort", "", bearer).body());
        String later = JsonPath.from(
                        service.post("/v1/games", startingIn.apply(4), bearer).body())
                .getString("id");
        SOON.until(() -> !app.about(later).isEmpty() && !app.about(aborted).isEmpty());
        boolean hadStarted = ended.getString("outcome.at").compareTo(ended.getString("timeControl.startAt")) >= 0;
        assertThat(app.about(aborted)).hasSize(hadStarted ? 2 : 1);
    }

    @Test
    void byDefaultOnlyTheEndingIsSent() {
        club.answerWith(204);
        String id = eventfulGame(CLUB);
        SOON.until(
                () -> club.about(id).stream().anyMatch(message -> message.type().equals("game.finished")));
        assertThat(club.about(id)).extracting(Receiver.Received::type).containsExactly("game.finished");
    }

    @Test
    void withAPartnerAnonymousGamesAreOff() throws Exception {
        assertThat(service.post("/v1/games", "").statusCode()).isEqualTo(401);
    }

    @Test
    void anonymousCreationsAreLimitedButPlayAndPartnersAreNot() throws Exception {
        OpenGame game = OpenGame.create(open);
        HttpResponse<String> refused = open.post("/v1/games", "", "X-Forwarded-For", "198.51.100.7");
        assertThat(refused.body()).contains("rate_limited");
        assertThat(refused.headers().firstValueAsLong("Retry-After").orElseThrow())
                .isBetween(2L, 61L);
        game.white(open, "e4");
        assertThat(open.post("/v1/games", "", "Authorization", "Bearer " + CLUB).statusCode())
                .isEqualTo(201);
    }

    @ParameterizedTest
    @CsvSource({
        "SKAK_PARTNERS_LEAGUE_KEY, must be 32",
        "SKAK_PARTNERS_LEAGUE_KYE, is no setting",
        "SKAK_MAX_WATCHERS, must be a whole"
    })
    void aBadSettingStopsTheStartAndIsNamed(String variable, String fault) throws Exception {
        try (ServiceProcess refused = setup().env(variable, "short-secret").launch()) {
            assertThat(refused.awaitExit()).isEqualTo(1);
            assertThat(refused.log()).contains(variable + " " + fault).doesNotContain("short-secret", "\tat ", "INFO");
        }
    }

    /** It has a cause for each type of message. */
    private static String eventfulGame(String key) {
        OpenPlayer white = OpenPlayer.create(service, key);
        OpenPlayer black = OpenPlayer.create(service, key);
        String id = white.play(service, black);
        String game = "/v1/games/" + id;
        white.act(service, game + "/moves", "e4");
        white.act(service, game + "/takeback/offer", "");
        black.act(service, game + "/takeback/accept", "");
        white.act(service, game + "/moves", "d4");
        black.act(service, game + "/moves", "{'move': 'd5', 'offerDraw': true}");
        white.act(service, game + "/draw/accept", "");
        return id;
    }

    private static String finishedGame(String key) throws IOException, InterruptedException {
        String[] bearer = {"Authorization", "Bearer " + key};
        String id = JsonPath.from(service.post("/v1/games", "{\"metadata\": {\"hall\": \"Höfði\"}}", bearer)
                        .body())
                .getString("id");
        assertThat(service.post("/v1/games/" + id + "/abort", "", bearer).statusCode())
                .isEqualTo(200);
        return id;
    }
}
