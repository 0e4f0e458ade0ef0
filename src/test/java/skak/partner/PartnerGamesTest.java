package skak.partner;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skak.api.Api;
import skak.api.Match;

@QuarkusTest
class PartnerGamesTest {
    private static final String KEY = WithPartners.CLUB;

    @Test
    void theOwnerSeesItsRefsAndMetadataEverywhere() {
        Match match = Match.of(create("{'white': {'ref': 'p-7'}, 'metadata': {'round': '3\\n\\\\', 'unset': null}}"));
        Response game = Api.as(WithPartners.CLUB_PREVIOUS).get(match.path());
        assertThat(game.<Map<String, String>>path("metadata")).isEqualTo(Map.of("round", "3\n\\"));
        assertThat(game.<String>path("white.ref")).isEqualTo("p-7");
        match.post(match.black(), "/resign", "");
        assertThat(match.post(KEY, "/abort", "").<String>path("game.white.ref")).isEqualTo("p-7");
        assertThat(Api.as(KEY).get(match.path() + "/stream").asString()).contains("p-7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'black': {'ref': 'p-7'}}", "{'metadata': {}}"})
    void onlyAPartnerMaySendThem(String body) {
        assertThat(Api.create(body).<String>path("detail")).contains("Only a partner");
    }

    @Test
    void metadataHasItsLimits() {
        assertThat(Api.verdict(create(metadata(20, 40, 500)))).isEqualTo("201");
        for (String body : List.of(
                metadata(21, 2, 1),
                metadata(1, 41, 1),
                metadata(1, 2, 501),
                "{'metadata': {'a': '\\u0000'}}",
                "{'metadata': {'a': 1}}")) {
            assertThat(create(body).<String>path("detail")).contains("metadata");
        }
    }

    @Test
    void aNameThatThePartnerSetStays() {
        Match match = Match.of(create("{'white': {'name': 'Friðrik'}}"));
        match.post(match.white(), "/seat", "{'name': 'Bobby'}");
        Response game = match.post(match.black(), "/seat", "{'name': 'Boris'}");
        assertThat(List.<String>of(game.path("white.name"), game.path("black.name")))
                .containsExactly("Friðrik", "Boris");
    }

    @Test
    void anAdjudicationCanBeRepeatedButNotChanged() {
        Match match = Match.of(create(""));
        assertThat(Api.verdict(match.post(KEY, "/adjudicate", "{'result': '*'}")))
                .isEqualTo("400 invalid_request");
        for (int time = 0; time < 2; time++) {
            assertThat(match.post(KEY, "/adjudicate", "{'result': '0-1'}").<Map<String, Object>>path("outcome"))
                    .containsEntry("winner", "black")
                    .containsEntry("reason", "adjudication")
                    .containsEntry("by", "partner");
        }
        assertThat(Api.verdict(match.post(KEY, "/adjudicate", "{'result': '1-0'}")))
                .isEqualTo("409 game_over");
    }

    @Test
    void theOwnerMayAbortAtAnyTime() {
        Match match = Match.of(create(""));
        match.play("e4 e5 Nf3");
        assertThat(match.post(KEY, "/abort", "").<String>path("outcome.result")).isEqualTo("*");
    }

    @Test
    void idempotencyKeysBelongToAPartnerWhicheverOfItsKeysItUses() {
        Function<String, Match> create = key -> Match.of(
                Api.as(key).header("Idempotency-Key", "round-1-board-1").post("/v1/games"));
        assertThat(create.apply(KEY)).isEqualTo(create.apply(WithPartners.CLUB_PREVIOUS));
        assertThat(create.apply(KEY).id())
                .isNotEqualTo(create.apply(WithPartners.LEAGUE).id());
    }

    private static Response create(String body) {
        return Api.post(KEY, "/v1/games", body);
    }

    private static String metadata(int entries, int keyLength, int valueLength) {
        return IntStream.range(0, entries)
                .mapToObj(index ->
                        "'" + ("%0" + keyLength + "d").formatted(index) + "': '" + "v".repeat(valueLength) + "'")
                .collect(Collectors.joining(", ", "{'metadata': {", "}}"));
    }
}
