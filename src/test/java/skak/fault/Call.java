package skak.fault;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import skak.fault.check.Answer;
import skak.fault.check.Challenge;
import skak.fault.check.Exchange;
import skak.fault.check.Request;
import skak.fault.check.State;

/** A request on its way: the bytes that every try sends, and the answers so far. */
final class Call {
    /** After so many the client leaves the game to the checker. */
    private static final int MOST_SERVER_ERRORS = 3;

    final Exchange exchange;
    final byte[] bytes;

    private JsonNode body = MissingNode.getInstance();
    private JsonNode game = MissingNode.getInstance();

    /** The body is ASCII. */
    Call(Request request, String methodAndPath, List<String> headers, String body) {
        var text = new StringBuilder(methodAndPath).append(" HTTP/1.1\r\nHost: localhost\r\n");
        headers.forEach(header -> text.append(header).append("\r\n"));
        text.append("Content-Length: ").append(body.length()).append("\r\n\r\n").append(body);
        this.bytes = text.toString().getBytes(UTF_8);
        this.exchange = new Exchange(request, new ArrayList<>());
    }

    /** Records an answer. False if it asks for another try. */
    boolean hear(Connection.Response response) {
        if (response.status() == 503) {
            return false;
        }
        Request.Kind kind = exchange.request().kind();
        boolean succeeded = response.status() < 300;
        body = response.body();
        game = succeeded && kind.isAboutAGame() ? body : body.path("game");
        JsonNode tokens = body.get(kind == Request.Kind.SIGN_UP ? "token" : "tokens");
        exchange.answers()
                .add(new Answer(
                        response.status(),
                        body.path("code").textValue(),
                        game.isObject() ? State.of(game) : null,
                        tokens == null ? null : tokens.toString(),
                        succeeded && kind.isAboutAChallenge() ? Challenge.of(body) : null));
        return response.status() < 500 || exchange.answers().size() >= MOST_SERVER_ERRORS;
    }

    /** Whether its last answer was that the game is paused. */
    boolean isHeldUp() {
        List<Answer> answers = exchange.answers();
        return !answers.isEmpty() && answers.get(answers.size() - 1).holdsUp();
    }

    /** That of the last answer. */
    JsonNode body() {
        return body;
    }

    /** The game in the last answer; a missing node if that had none. */
    JsonNode game() {
        return game;
    }
}
