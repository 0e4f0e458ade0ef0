package skak.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import skak.play.desk.Unavailable;
import skak.view.JsonBytes;

/**
 * Sends the answers that grow with a game, within a limit on the memory that slow readers hold together. It writes to
 * the response itself, as the framework does not tell when the bytes have left.
 */
@Singleton
class Downloads {
    private static final int MOST_UNSENT_BYTES = 16 << 20;
    /** An ordinary game's history fits in this, as this does in a socket's own buffer, so it is never refused. */
    private static final int SMALL = 48 << 10;

    private final Semaphore room = new Semaphore(MOST_UNSENT_BYTES);
    private final ObjectMapper json;

    Downloads(ObjectMapper json) {
        this.json = json;
    }

    CompletionStage<Void> json(RoutingContext context, CompletionStage<?> value) {
        return send(context, MediaType.APPLICATION_JSON, value.thenApply(ready -> JsonBytes.of(json, ready)));
    }

    CompletionStage<Void> text(RoutingContext context, String mediaType, CompletionStage<String> text) {
        return send(context, mediaType, text.thenApply(ready -> ready.getBytes(UTF_8)));
    }

    private CompletionStage<Void> send(RoutingContext context, String mediaType, CompletionStage<byte[]> body) {
        Context loop = context.vertx().getOrCreateContext();
        return body.thenCompose(bytes -> {
            int held = bytes.length <= SMALL ? 0 : bytes.length;
            if (!room.tryAcquire(held)) {
                throw Unavailable.busy();
            }
            // On the loop, and so after the route has returned: until then the framework still uses the response.
            loop.runOnContext(nothing -> context.response()
                    .putHeader(HttpHeaders.CONTENT_TYPE, mediaType + ";charset=UTF-8")
                    .end(Buffer.buffer(bytes))
                    .onComplete(sentOrLost -> room.release(held)));
            // Left open: were it completed, the framework would try to answer a second time.
            return new CompletableFuture<>();
        });
    }
}
