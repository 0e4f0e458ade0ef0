package skak.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class BoardRoutesTest {
    @ParameterizedTest
    @CsvSource({"/board.svg, image/svg+xml", "/board.txt, text/plain"})
    void theBoardIsDrawnFromEitherSide(String route, String type) {
        Match match = Match.create();
        Response fromWhite = match.get(route);
        assertThat(fromWhite.contentType()).startsWith(type);
        assertThat(match.get(route + "?orientation=white").asString()).isEqualTo(fromWhite.asString());
        assertThat(match.get(route + "?orientation=black").asString()).isNotEqualTo(fromWhite.asString());
        assertThat(Api.verdict(match.get(route + "?orientation=up"))).isEqualTo("400 invalid_request");
    }
}
