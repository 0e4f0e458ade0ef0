package skak.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.util.List;
import skak.api.Json;

/** A game with no clock, which a test carries from one process of the service to the next. */
record OpenGame(String path, String whiteToken, String blackToken) {
    private static final String WHITE_NAME = "Þórður ♞";

    static OpenGame create(ServiceProcess service) throws IOException, InterruptedException {
        String settings = "{\"white\": {\"name\": \"%s\"}, \"timeControl\": {\"totalMs\": 0}}".formatted(WHITE_NAME);
        var answer = service.post("/v1/games", settings, "Content-Type", "application/json");
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
        String game = answer.body();
        return new OpenGame(
                "/v1/games/" + Json.text(game, "/id"),
                Json.text(game, "/tokens/white"),
                Json.text(game, "/tokens/black"));
    }

    void white(ServiceProcess service, String move) throws IOException, InterruptedException {
        play(service, whiteToken, move);
    }

    void black(ServiceProcess service, String move) throws IOException, InterruptedException {
        play(service, blackToken, move);
    }

    void assertKept(ServiceProcess service, String... moves) throws IOException, InterruptedException {
        JsonPath game = JsonPath.from(service.get(path).body());
        assertThat(game.getString("white.name")).isEqualTo(WHITE_NAME);
        assertThat(game.getInt("ply")).isEqualTo(moves.length);
        List<String> played = JsonPath.from(service.get(path + "/moves").body()).getList("items.san");
        assertThat(played).containsExactly(moves);
    }

    private void play(ServiceProcess service, String token, String move) throws IOException, InterruptedException {
        var answer = service.post(path + "/moves", move, "Authorization", "Bearer " + token);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    }
}
