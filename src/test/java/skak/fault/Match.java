package skak.fault;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.fault.check.Exchange;
import skak.fault.check.Request;
import skak.fault.check.Request.Kind;
import skak.fault.check.Request.Seen;
import skak.fault.check.Terms;

/** One game as its client knows it: the calls that it can make now, and the record of those it has made. */
final class Match {
    static final String AS_PARTNER = "Authorization: Bearer " + Deployment.PARTNER_KEY;

    final List<Exchange> exchanges = new ArrayList<>();
    final Terms terms;

    private final Line line;
    private JsonNode game = MissingNode.getInstance();
    private JsonNode tokens = MissingNode.getInstance();

    Match(Line line, Terms terms) {
        this.terms = terms;
        this.line = line;
    }

    /** Makes the calls at once, and goes on from the newest game that they show. */
    void ask(Call... calls) throws InterruptedException {
        for (Call call : calls) {
            // A call that is made again adds to the exchange that it has.
            if (call.exchange.answers().isEmpty()) {
                exchanges.add(call.exchange);
            }
        }
        line.settle(List.of(calls));
        game = MissingNode.getInstance();
        for (Call call : calls) {
            if (call.game().path("version").asInt() >= game.path("version").asInt()) {
                game = call.game();
            }
        }
        tokens = game.has("tokens") ? game.get("tokens") : tokens;
    }

    /** Goes on with a game that a challenge has made, and with its players' own tokens. */
    void join(String id, String whiteToken, String blackToken) throws InterruptedException {
        game = Journal.JSON.createObjectNode().put("id", id);
        tokens = Journal.JSON.createObjectNode().put("white", whiteToken).put("black", blackToken);
        ask(read());
    }

    /** False once it is over, or an answer has shown no game to go on with. */
    boolean isActive() {
        return game.path("outcome").isNull();
    }

    boolean isOver() {
        return game.path("outcome").isObject();
    }

    boolean isPaused() {
        return game.path("clock").path("paused").asBoolean();
    }

    String path() {
        return "/v1/games/" + game.path("id").asText();
    }

    int ply() {
        return game.path("ply").asInt();
    }

    String mover() {
        return game.path("turn").asText();
    }

    String waiter() {
        return mover().equals("white") ? "black" : "white";
    }

    int legalMoves() {
        return game.path("legalMoves").size();
    }

    /** The database is on this machine, so its clock is ours. */
    long msToDeadline() {
        return Instant.parse(game.path("clock").path("deadline").asText()).toEpochMilli() - System.currentTimeMillis();
    }

    Call create(String key) {
        return new Call(
                request(Kind.CREATE, null, null),
                "POST /v1/games",
                List.of(AS_PARTNER, "Idempotency-Key: " + key),
                "{\"white\":{\"ref\":\"" + key + "\"}," + settings("") + "}");
    }

    /** Its terms as fields of a request. More fields of the time control come each after a comma. */
    String settings(String moreControl) {
        return "\"takebacks\":" + terms.takebacks() + ",\"timeControl\":{\"perMoveMs\":" + terms.perMoveMs()
                + ",\"totalMs\":" + terms.totalMs() + ",\"delayMs\":" + terms.delayMs() + moreControl + "}";
    }

    Call read() {
        return new Call(request(Kind.READ, null, null), "GET " + path(), List.of(), "");
    }

    /** The legal move with this number, counted round. */
    Call move(int number) {
        String uci = game.path("legalMoves").path(number % legalMoves()).asText();
        return move(request(Kind.MOVE, mover(), uci));
    }

    /** The move that was last played from this ply, as it was sent then. */
    Call copyOfMoveAt(int ply) {
        return move(exchanges.stream()
                .filter(Exchange::wasAcknowledged)
                .map(Exchange::request)
                .filter(request -> request.kind() == Kind.MOVE && request.seen().ply() == ply)
                .reduce((earlier, later) -> later)
                .orElseThrow());
    }

    /** By the side that is not to move, so that the offer lapses with the next move. */
    Call offer() {
        return postInTurn(request(Kind.OFFER, waiter(), null), "/draw/offer", "");
    }

    Call accept() {
        return postInTurn(request(Kind.ACCEPT, mover(), null), "/draw/accept", "");
    }

    Call offerTakeback(String seat) {
        return postInTurn(request(Kind.OFFER_TAKEBACK, seat, null), "/takeback/offer", "");
    }

    /** Accepts the standing offer. */
    Call takeBack() {
        String seat = game.path("takebackOffer").asText().equals("white") ? "black" : "white";
        return postInTurn(request(Kind.TAKE_BACK, seat, null), "/takeback/accept", "");
    }

    Call resign(String seat) {
        return post(request(Kind.RESIGN, seat, null), "/resign", "");
    }

    Call pause() {
        return setClock(request(Kind.PAUSE, null, null), "{\"paused\":true}");
    }

    Call resume() {
        return setClock(request(Kind.RESUME, null, null), "{\"paused\":false}");
    }

    Call grant(String seat) {
        return setClock(request(Kind.GRANT, seat, null), "{\"" + seat + "ExtraMs\":" + terms.grantMs() + "}");
    }

    private Call move(Request request) {
        return postInTurn(request, "/moves", ",\"move\":\"" + request.uci() + "\"");
    }

    /** Ties the request to the turn that it saw. More fields come each after a comma. */
    private Call postInTurn(Request request, String route, String fields) {
        String version =
                terms.takebacks() ? ",\"seenVersion\":" + request.seen().version() : "";
        return post(request, route, "{\"expectedPly\":" + request.seen().ply() + version + fields + "}");
    }

    private Call setClock(Request request, String body) {
        return new Call(request, "POST " + path() + "/clock", List.of(AS_PARTNER), body);
    }

    private Call post(Request request, String route, String body) {
        String token = tokens.path(request.seat()).asText();
        return new Call(request, "POST " + path() + route, List.of("Authorization: Bearer " + token), body);
    }

    private Request request(Kind kind, @Nullable String seat, @Nullable String uci) {
        return new Request(kind, seat, uci, new Seen(game.path("version").asInt(), ply()));
    }
}
