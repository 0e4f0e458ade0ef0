package skak.partner;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skak.api.Api;
import skak.api.Match;

@QuarkusTest
class AccessTest {
    private static final List<String> CALLERS =
            List.of("nobody", "white", "black", "other seat", "owner", "other partner");

    /** 409 is a caller that got past the door, and met a game that does not allow the request just now. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            # game    | route                  | body              | nobody white black other-seat owner other-partner
            any       | POST /v1/games         |                   | 201 401 401 401 201 201
            any       | GET /v1/games          |                   | 401 401 401 401 200 200
            any       | GET                    |                   | 200 200 200 200 200 200
            any       | GET /moves             |                   | 200 200 200 200 200 200
            any       | GET /events            |                   | 200 200 200 200 200 200
            any       | GET /pgn               |                   | 200 200 200 200 200 200
            any       | GET /board.svg         |                   | 200 200 200 200 200 200
            any       | GET /board.txt         |                   | 200 200 200 200 200 200
            over      | GET /stream            |                   | 200 200 200 200 200 200
            any       | POST /moves            | e4                | 401 200 409 401 403 403
            any       | POST /resign           |                   | 401 200 200 401 403 403
            any       | POST /draw/offer       |                   | 401 200 200 401 403 403
            any       | POST /draw/accept      |                   | 401 409 409 401 403 403
            any       | POST /draw/decline     |                   | 401 409 409 401 403 403
            any       | POST /draw/claim       |                   | 401 409 409 401 403 403
            any       | GET /v1/position       |                   | 400 400 400 400 400 400
            any       | POST /seat             |                   | 401 200 200 401 403 403
            owned     | POST /abort            |                   | 401 403 403 401 200 403
            anonymous | POST /abort            |                   | 401 200 200 401 403 403
            owned     | POST /adjudicate       | {'result': '1-0'} | 401 403 403 401 200 403
            anonymous | POST /adjudicate       | {'result': '1-0'} | 401 403 403 401 403 403
            owned     | POST /clock            | {'paused': true}  | 401 403 403 401 200 403
            anonymous | POST /clock            | {'paused': true}  | 401 403 403 401 403 403
            owned     | POST /seat/reset       | {'color':'white'} | 401 403 403 401 200 403
            anonymous | POST /seat/reset       | {'color':'white'} | 401 403 403 401 403 403
            owned     | DELETE                 |                   | 401 403 403 401 409 403
            anonymous | DELETE                 |                   | 401 403 403 401 403 403
            """)
    void everyRouteMeetsEveryKindOfCaller(String kind, String route, String body, String statuses) {
        String otherSeat = Match.create().white();
        for (boolean owned : kind.equals("owned")
                ? List.of(true)
                : kind.equals("anonymous") ? List.of(false) : List.of(true, false)) {
            List<String> seen = new ArrayList<>();
            for (String caller : CALLERS) {
                Match match = Match.of(
                        owned
                                ? Api.post(
                                        WithPartners.CLUB,
                                        "/v1/games",
                                        "{'white': {'ref': 'private'}, 'metadata': {'round': 'private'}, 'group': 'private'}")
                                : Api.create(""));
                if (kind.equals("over")) {
                    match.post(match.white(), "/resign", "");
                }
                String credential = Arrays.asList(
                                null, match.white(), match.black(), otherSeat, WithPartners.CLUB, WithPartners.LEAGUE)
                        .get(CALLERS.indexOf(caller));
                Response answer = send(match, route, credential, body);
                seen.add(String.valueOf(answer.statusCode()));
                if (!caller.equals("owner")) {
                    assertThat(answer.asString()).as(caller).doesNotContain("private");
                }
            }
            assertThat(String.join(" ", seen))
                    .as(owned ? "a partner's game" : "an anonymous game")
                    .isEqualTo(statuses);
        }
    }

    private static Response send(Match match, String route, String credential, String body) {
        String suffix = route.replaceFirst("\\w+ ?", "");
        String path = suffix.startsWith("/v1") ? suffix : match.path() + suffix;
        return route.startsWith("POST")
                ? Api.post(credential, path, body == null ? "" : body)
                : Api.as(credential).request(route.replaceFirst(" .*", ""), path);
    }
}
