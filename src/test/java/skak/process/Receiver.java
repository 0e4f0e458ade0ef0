package skak.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import skak.api.Json;

/** A partner's webhook endpoint on loopback. */
public final class Receiver implements AutoCloseable {
    /** As a status: take the request, and never answer it. */
    public static final int SILENCE = 0;

    private static final byte[] KEY = "the secret of a receiver in a test".getBytes(UTF_8);
    public static final String SECRET = "whsec_" + Base64.getEncoder().encodeToString(KEY);

    public record Received(Headers headers, String body) {
        public String gameId() {
            return Json.text(body, "/data/id");
        }

        public String type() {
            return Json.text(body, "/type");
        }

        /** Worked out from the specification, not with the library that the service signs with. */
        public boolean isSigned() throws GeneralSecurityException {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
            String signed = headers.getFirst("webhook-id") + "." + headers.getFirst("webhook-timestamp") + "." + body;
            return headers.getFirst("webhook-signature")
                    .equals("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
        }
    }

    private final Queue<Received> received = new ConcurrentLinkedQueue<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private volatile int status = 204;

    public Receiver() throws IOException {
        server.createContext("/", exchange -> {
            int answer = status;
            received.add(new Received(
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            if (answer != SILENCE) {
                exchange.getResponseHeaders().add("Location", url());
                exchange.sendResponseHeaders(answer, -1);
                exchange.close();
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    public void answerWith(int next) {
        status = next;
    }

    public List<Received> all() {
        return List.copyOf(received);
    }

    public List<Received> about(String gameId) {
        return received.stream().filter(one -> one.gameId().equals(gameId)).toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
