package skak.lichess;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import skak.player.Member;

/** Requests as Lichess's clients send them. */
final class Calls {
    private Calls() {}

    /** In a JSON body single quotes stand for double ones. Any other is a form. */
    static Response post(Member player, String path, String body) {
        return RestAssured.given()
                .header("Authorization", "Bearer " + player.token())
                .contentType(body.startsWith("{") ? "application/json" : "application/x-www-form-urlencoded")
                .body(body.replace('\'', '"'))
                .post(path);
    }

    static Response get(Member player, String path) {
        return RestAssured.given()
                .header("Authorization", "Bearer " + player.token())
                .get(path);
    }

    /** The status, once the body has been found to have the form that goes with it. */
    static int play(Member player, String gameId, String action) {
        Response answer = post(player, "/api/bot/game/" + gameId + "/" + action, "");
        assertThat(answer.asString()).matches(answer.statusCode() == 200 ? "\\{\"ok\":true}" : "\\{\"error\":\".+\"}");
        return answer.statusCode();
    }
}
