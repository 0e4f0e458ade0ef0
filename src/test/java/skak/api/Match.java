package skak.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;

/** A game created over HTTP, with both its tokens. */
public record Match(String id, String white, String black) {
    public static Match create() {
        return create("{}");
    }

    public static Match create(String body) {
        return of(Api.create(body));
    }

    public static Match of(Response created) {
        assertThat(created.statusCode()).as(created.asString()).isEqualTo(201);
        return new Match(
                Json.text(created, "/id"), Json.text(created, "/tokens/white"), Json.text(created, "/tokens/black"));
    }

    public String path() {
        return "/v1/games/" + id;
    }

    public Response get() {
        return get("");
    }

    public Response get(String suffix) {
        return Api.request().get(path() + suffix);
    }

    public int version() {
        return get().path("version");
    }

    public Response post(String credential, String suffix, String body) {
        return Api.post(credential, path() + suffix, body);
    }

    /** Plays moves separated by blanks, each of which must be accepted, and gives the last answer. */
    public Response play(String moves) {
        Response game = get();
        for (String move : moves.split(" ", -1)) {
            game = post("white".equals(Json.text(game, "/turn")) ? white : black, "/moves", move);
            assertThat(game.statusCode()).as(game.asString()).isEqualTo(200);
        }
        return game;
    }
}
