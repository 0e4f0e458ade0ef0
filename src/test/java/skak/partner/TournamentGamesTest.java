package skak.partner;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skak.api.Api;
import skak.api.Match;

@QuarkusTest
class TournamentGamesTest {
    private static final String KEY = WithPartners.CLUB;

    @Test
    void theAnswerAndThePgnShowWhatWasAskedFor() {
        Response game = create("""
                {'timeControl': {'totalMs': 5400000, 'incrementMs': 30000, 'delayMs': 5000, 'black': {'totalMs': 240000},
                                 'periods': [{'afterMove': 40, 'addMs': 1800000}, {'afterMove': 60, 'addMs': 900000, 'incrementMs': 0}],
                                 'startAt': '2020-03-14t19:00:00.1239+01:00', 'noShow': 'forfeit'},
                 'drawOffersFromMove': 30, 'moves': ['e2e4', 'c5'], 'tags': {'Event': 'Vor \\'27', 'Board': '3', 'Site': null}, 'group': 'vor'}""");
        assertThat(game.asString())
                .contains(
                        "\"delayMs\":5000,\"periods\":[{\"afterMove\":40,\"addMs\":1800000,\"incrementMs\":null},",
                        "\"black\":{\"totalMs\":240000,\"incrementMs\":null},\"startAt\":\"2020-03-14T18:00:00.123Z\",\"noShow\":\"forfeit\"",
                        "\"drawOffersFromMove\":30",
                        "\"openingPly\":2",
                        "\"ply\":2",
                        "\"group\":\"vor\"");
        assertThat(Match.of(game).get("/pgn").asString())
                .startsWith("[Event \"Vor \\\"27\"]\n[Site \"?\"]\n")
                .contains(
                        "[Board \"3\"]",
                        "[TimeControl \"40/5400+30:20/1800+30:900\"]",
                        "[BlackTimeControl \"40/240+30:20/1800+30:900\"]",
                        "1. e4 {[%clk 1:30:00]} 1... c5 {[%clk 0:04:00]} *");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'timeControl': {'perMoveMs': 1000, 'delayMs': 1}}                     | 400 invalid_request | delayMs
            {'timeControl': {'perMoveMs': 1000, 'black': {'totalMs': 1000}}}       | 400 invalid_request | black
            {'timeControl': {'perMoveMs': 1000, 'periods': [{'afterMove': 1}]}}    | 400 invalid_request | periods
            {'timeControl': {'periods': [{'afterMove': 40}, {'afterMove': 20}]}}   | 400 invalid_request | ascend
            {'timeControl': {'periods': [{'addMs': 1}]}}                           | 400 invalid_request | periods.afterMove
            {'timeControl': {'periods': [{'afterMove': '40'}]}}                    | 400 invalid_request | periods[0].afterMove
            {'timeControl': {'periods': [null]}}                                   | 400 invalid_request | periods
            {'timeControl': {'startAt': '2027-03-14T18:00:00'}}                    | 400 invalid_request | offset
            {'timeControl': {'startAt': '2027-02-30T18:00:00Z'}}                   | 400 invalid_request | startAt
            {'timeControl': {'startAt': '9999-12-31T23:59:59-23:59'}}              | 400 invalid_request | 365 days
            {'timeControl': {'noShow': 'lose'}}                                    | 400 invalid_request | abort, forfeit
            {'moves': 'e4 e5'}                                                     | 400 invalid_request | an array
            {'moves': ['e4', null]}                                                | 400 invalid_request | moves
            {'moves': ['e4', 'e4']}                                                | 422 illegal_move    | moves[1]
            {'moves': ['e4', 'hello']}                                             | 422 malformed_move  | hello
            {'moves': ['f3', 'e5', 'g4', 'Qh4', 'a3']}                             | 422 invalid_opening | checkmate
            {'tags': {'white': 'Anna'}}                                            | 400 invalid_request | white.name
            {'tags': {'FEN': '8/8'}}                                               | 400 invalid_request | `fen`
            {'tags': {'event': 'Open'}}                                            | 400 invalid_request | `Event`
            {'tags': {'My Tag': 'x'}}                                              | 400 invalid_request | tags
            {'tags': {'Event': 'a\\nb'}}                                           | 400 invalid_request | one line
            {'group': ''}                                                          | 400 invalid_request | group
            {'drawOffersFromMove': 0}                                              | 400 invalid_request | drawOffersFromMove
            """)
    void aBadSettingIsRefusedByName(String body, String verdict, String named) {
        Response refused = create(body);
        assertThat(Api.verdict(refused)).isEqualTo(verdict);
        assertThat(refused.<String>path("detail")).contains(named);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'moves': ['e4']",
                "'tags': {'Round': '1'}",
                "'group': 'a'",
                "'drawOffersFromMove': 2",
                "'timeControl': {'delayMs': 1}",
                "'timeControl': {'periods': [{'afterMove': 1}]}",
                "'timeControl': {'black': {'incrementMs': 1}}",
                "'timeControl': {'startAt': '2020-01-01T00:00:00Z'}",
                "'timeControl': {'noShow': 'forfeit'}"
            })
    void eachSettingCountsForAnIdempotencyKey(String setting) {
        String key = UUID.randomUUID().toString();
        Function<String, String> create = body -> Api.verdict(Api.as(KEY)
                .header("Idempotency-Key", key)
                .body(body.replace('\'', '"'))
                .post("/v1/games"));
        assertThat(Stream.of("{" + setting + "}", "{" + setting + "}", "{}").map(create))
                .containsExactly("201", "201", "422 idempotency_key_reused");
    }

    @Test
    void aTimeOnTheSecondKeepsItsThreeDigits() {
        assertThat(create("{'timeControl': {'startAt': '2020-03-14T18:00:00Z'}}")
                        .<String>path("timeControl.startAt"))
                .isEqualTo("2020-03-14T18:00:00.000Z");
    }

    @Test
    void aMoveOfTheOpeningIsNoRetry() {
        Match match = Match.of(create("{'moves': ['e4', 'e5']}"));
        assertThat(Api.verdict(match.post(match.white(), "/moves?expectedPly=0", "e4")))
                .isEqualTo("409 stale_ply");
    }

    @Test
    void aWaitForATurnLastsUntilTheStart() {
        Instant start = Instant.parse(Match.create().get().path("serverTime")).plusMillis(1500);
        Match match = Match.of(create("{'timeControl': {'start': 'now', 'startAt': '" + start + "'}}"));
        Response started = match.get("?turn=white&waitMs=60000");
        assertThat(started.<String>path("clock.running")).isEqualTo("white");
        assertThat(Instant.parse(started.path("serverTime"))).isBetween(start, start.plusSeconds(30));
        assertThat(match.play("e4").<Integer>path("version")).isEqualTo(2);
    }

    @Test
    void aWaitForATurnLastsThroughAPause() {
        Match match = Match.of(create(""));
        match.play("e4 e5");
        for (int time = 0; time < 2; time++) {
            assertThat(match.post(KEY, "/clock", "{'paused': true, 'blackExtraMs': -60000}")
                            .<Map<String, Object>>path("clock"))
                    .containsEntry("paused", true)
                    .containsEntry("deadline", null)
                    .containsEntry("blackMs", 840_000)
                    .containsEntry("blackExtraMs", -60_000);
        }
        CompletableFuture<Response> waiting =
                CompletableFuture.supplyAsync(() -> match.get("?turn=white&waitMs=60000"));
        assertThat(Api.verdict(match.post(match.white(), "/moves", "Nf3"))).isEqualTo("409 paused");
        assertThat(Api.verdict(match.post(KEY, "/clock", "{'paused': false, 'blackExtraMs': -900000}")))
                .isEqualTo("400 invalid_request");
        match.post(KEY, "/clock", "{'paused': false}");
        assertThat(waiting.join().<String>path("clock.running")).isEqualTo("white");
        assertThat(match.get("/events?after=3").<List<String>>path("items.type"))
                .containsExactly("clock_changed", "paused", "resumed");
    }

    @Test
    void aResetSeatHasOnlyItsNewToken() {
        Supplier<Response> creation =
                () -> Api.as(KEY).header("Idempotency-Key", "reset").post("/v1/games");
        Match match = Match.of(creation.get());
        String token = UUID.randomUUID().toString();
        for (int time = 0; time < 2; time++) {
            Response reset = match.post(KEY, "/seat/reset", "{'color': 'white', 'token': '" + token + "'}");
            assertThat(List.<Object>of(reset.path("color"), reset.path("token"), reset.path("version")))
                    .containsExactly("white", token, 2);
        }
        assertThat(Api.verdict(match.post(KEY, "/seat/reset", "{'color': 'black', 'token': '" + token + "'}")))
                .isEqualTo("400 invalid_request");
        assertThat(Api.verdict(match.post(match.white(), "/moves", "e4"))).isEqualTo("401 unauthorized");
        assertThat(Api.verdict(match.post(token, "/moves", "e4"))).isEqualTo("200");
        assertThat(Match.of(creation.get())).isEqualTo(new Match(match.id(), null, match.black()));
    }

    @Test
    void aDeletedGameLeavesNothingBehind() {
        Supplier<Response> creation =
                () -> Api.as(KEY).header("Idempotency-Key", "deleted").post("/v1/games");
        Match match = Match.of(creation.get());
        match.play("f3 e5 g4");
        assertThat(Api.verdict(Api.as(KEY).delete(match.path()))).isEqualTo("409 game_not_over");
        match.play("Qh4");
        assertThat(Api.verdict(Api.as(KEY).delete(match.path()))).isEqualTo("204");
        assertThat(Stream.of("", "/events", "/pgn").map(match::get).map(Api::verdict))
                .containsOnly("404 game_not_found");
        assertThat(Match.of(creation.get()).get("/events").<List<String>>path("items.type"))
                .containsExactly("created");
    }

    private static Response create(String body) {
        return Api.post(KEY, "/v1/games", body);
    }
}
