package skak.fault;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import skak.fault.check.Ending;

/** The partner's webhook endpoint. It refuses every tenth game's first delivery, and keeps only the endings it accepts. */
final class Mailbox implements AutoCloseable {
    private final Map<String, Set<Ending>> accepted = new HashMap<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Tally tally;

    Mailbox(Tally tally) throws IOException {
        this.tally = tally;
        server.createContext("/", exchange -> {
            try (exchange) {
                JsonNode game = Journal.JSON.readTree(exchange.getRequestBody()).path("data");
                exchange.sendResponseHeaders(accept(game) ? 204 : 503, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    /** Holds null if a webhook showed a game with no outcome. */
    synchronized Set<Ending> acceptedFor(String key) {
        return new HashSet<>(accepted.getOrDefault(key, Set.of()));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized boolean accept(JsonNode game) {
        String key = game.path("white").path("ref").asText();
        boolean isFirst = accepted.putIfAbsent(key, new HashSet<>(2)) == null;
        if (isFirst && accepted.size() % 10 == 0) {
            tally.add(Tally.Count.REFUSED_WEBHOOKS);
            return false;
        }
        accepted.get(key).add(Ending.in(game));
        return true;
    }
}
