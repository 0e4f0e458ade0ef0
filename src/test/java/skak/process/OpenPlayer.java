package skak.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import skak.api.Json;
import skak.api.Subscription;

/** A player, which a test carries from one process of the service to another. In a body, single quotes stand for double ones. */
record OpenPlayer(String id, String token) {
    /** With a null key it is anonymous. */
    static OpenPlayer create(ServiceProcess service, String partnerKey) {
        Response created = as(partnerKey).post(service.url() + "/v1/players");
        assertThat(created.statusCode()).as(created.asString()).isEqualTo(201);
        return new OpenPlayer(Json.text(created, "/id"), Json.text(created, "/token"));
    }

    Response get(ServiceProcess service, String path) {
        return as(token).get(service.url() + path);
    }

    Response delete(ServiceProcess service, String path) {
        return as(token).delete(service.url() + path);
    }

    Response post(ServiceProcess service, String path, String body) {
        return as(token).body(body.replace('\'', '"')).post(service.url() + path);
    }

    /** A request that must succeed. */
    Response act(ServiceProcess service, String path, String body) {
        Response answer = post(service, path, body);
        assertThat(answer.statusCode()).as(answer.asString()).isIn(200, 201);
        return answer;
    }

    /** The path of the new challenge. */
    String challenge(ServiceProcess service, String body) {
        return "/v1/challenges/" + Json.text(act(service, "/v1/challenges", body), "/id");
    }

    /** The id of a game by challenge, with takebacks and a minute a move, in which this player is White. */
    String play(ServiceProcess service, OpenPlayer black) {
        String challenge = challenge(
                service,
                "{'to': '" + black.id + "', 'color': 'white', 'takebacks': true, 'timeControl': {'perMoveMs': 60000}}");
        return black.act(service, challenge + "/accept", "").path("gameId");
    }

    Subscription stream(ServiceProcess service) throws IOException, InterruptedException {
        return new Subscription(service.url() + "/v1/me/stream", "Authorization", "Bearer " + token);
    }

    /** Such as "200" or "409 game_over". */
    static String verdict(Response answer) {
        return answer.statusCode() + (answer.statusCode() < 400 ? "" : " " + Json.text(answer, "/code"));
    }

    /** With no check against the specification, which takes each test JVM seconds to load. */
    private static RequestSpecification as(String credential) {
        RequestSpecification request = RestAssured.given().contentType("application/json");
        return credential == null ? request : request.header("Authorization", "Bearer " + credential);
    }
}
