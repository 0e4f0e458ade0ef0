package skak.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.io.IOException;
import skak.api.Api;
import skak.api.Json;
import skak.api.Match;
import skak.api.Subscription;
import skak.partner.WithPartners;

/** A player created over HTTP, with its token. */
public record Member(String id, String token) {

    public static Member anonymous() {
        return of(null, "");
    }

    public static Member ofClub() {
        return of(WithPartners.CLUB, "");
    }

    public static Member of(String partnerKey, String body) {
        Response created = Api.post(partnerKey, "/v1/players", body);
        assertThat(created.statusCode()).as(created.asString()).isEqualTo(201);
        return new Member(Json.text(created, "/id"), Json.text(created, "/token"));
    }

    public String path() {
        return "/v1/players/" + id;
    }

    public Response get(String path) {
        return Api.as(token).get(path);
    }

    public Response post(String path, String body) {
        return Api.post(token, path, body);
    }

    /** The path of a new challenge, which must be accepted by the service. */
    public String challenge(String body) {
        Response made = post("/v1/challenges", body);
        assertThat(made.statusCode()).as(made.asString()).isEqualTo(201);
        return made.header("Location");
    }

    /** A game by challenge, with this player as White. The settings are more fields, each after a comma. */
    public Match play(Member black, String settings) {
        Response accepted =
                black.post(challenge("{'to': '" + black.id + "', 'color': 'white'" + settings + "}") + "/accept", "");
        assertThat(accepted.statusCode()).as(accepted.asString()).isEqualTo(200);
        return new Match(Json.text(accepted, "/gameId"), token, black.token);
    }

    public Subscription stream() throws IOException, InterruptedException {
        return new Subscription(
                "http://127.0.0.1:" + RestAssured.port + "/v1/me/stream", "Authorization", "Bearer " + token);
    }
}
