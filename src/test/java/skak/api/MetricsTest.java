package skak.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class MetricsTest {
    @Test
    void aGameShowsInTheMetricsButNotInTheirLabels() {
        List<String> names = List.of(
                "skak_games_started_total",
                "skak_moves_total",
                "skak_games_finished_total{reason=\"checkmate\"",
                "skak_refusals_total{code=\"illegal_move\"",
                "skak_move_latency_seconds_count");
        String before = scrape();
        Match match = Match.create();
        match.post(match.white(), "/moves", "e5");
        match.play("f3 e5 g4 Qh4");
        await().untilAsserted(() -> assertThat(names.stream().map(name -> value(scrape(), name) - value(before, name)))
                .containsExactly(1.0, 4.0, 1.0, 1.0, 5.0));
        assertThat(scrape()).doesNotContain(match.id());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"skak_watchers", "skak_sweeper_lag_seconds", "skak_webhooks_backlog", "skak_webhooks_given_up"})
    void eachGaugeCanBeRead(String name) {
        assertThat(value(scrape(), name)).isNotNaN().isNotNegative();
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/json", "application/openmetrics-text", "*/*"})
    void theyAreServedWhateverIsAccepted(String accepted) {
        assertThat(RestAssured.given().accept(accepted).get("/q/metrics").contentType())
                .startsWith("text/plain");
    }

    private static String scrape() {
        return RestAssured.get("/q/metrics").asString();
    }

    private static double value(String metrics, String name) {
        String line =
                metrics.lines().filter(one -> one.startsWith(name)).findFirst().orElseThrow();
        return Double.parseDouble(line.substring(line.lastIndexOf(' ')));
    }
}
