package skak.bench;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.util.List;

/** A game on the service, both of whose sides follow a script. For one thread at a time. */
final class ScriptedGame {
    /** A clock that runs, but outlasts any benchmark. */
    static final String LONG_CLOCK = "{\"timeControl\": {\"totalMs\": 3600000}}";

    private final String path;
    private final List<String> tokens;
    private final List<String> moves;
    private int ply;

    ScriptedGame(JsonObject created, List<String> moves) {
        JsonObject seats = created.getJsonObject("tokens");
        this.path = "/v1/games/" + created.getString("id");
        this.tokens = List.of(seats.getString("white"), seats.getString("black"));
        this.moves = moves;
    }

    static ScriptedGame create(Connection connection, String settings, int script)
            throws IOException, InterruptedException {
        return create(connection, settings, Scripts.number(script));
    }

    static ScriptedGame create(Connection connection, String settings, List<String> moves)
            throws IOException, InterruptedException {
        connection.send("POST", "/v1/games", null, settings);
        return new ScriptedGame(new JsonObject(connection.receive()), moves);
    }

    String path() {
        return path;
    }

    int version() {
        return ply + 1;
    }

    boolean hasMove() {
        return ply < moves.size();
    }

    void move(Connection connection) throws IOException, InterruptedException {
        String body = "{\"move\":\"" + moves.get(ply) + "\",\"expectedPly\":" + ply + "}";
        connection.send("POST", path + "/moves", tokens.get(ply % 2), body);
        connection.receive();
        ply++;
    }

    /** Sends White's request to wait for its turn, and leaves the answer to be received. */
    void askForWhitesTurn(Connection connection) throws IOException {
        connection.send("GET", path + "?waitMs=50000&turn=white", tokens.get(0), "");
    }

    void resign(Connection connection) throws IOException, InterruptedException {
        connection.send("POST", path + "/resign", tokens.get(0), "");
        connection.receive();
    }
}
