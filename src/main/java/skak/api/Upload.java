package skak.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import skak.game.Refusal;
import skak.play.desk.Unavailable;

/** Reads one request's body, within limits of size, time and the memory that all bodies together may take. */
final class Upload {
    static final int LARGEST_BODY = 64 * 1024;
    static final Refusal TOO_LARGE = new Refusal(Refusal.Code.TOO_LARGE, "A request's body may have at most 64 KiB.");

    private static final Duration LONGEST = Duration.ofSeconds(5);
    private static final Refusal TOO_SLOW = new Refusal(
            Refusal.Code.INVALID_REQUEST,
            "The body did not arrive within " + LONGEST.toSeconds()
                    + " s. Send it all at once, and check Content-Length.");
    /** Every move fits in this, and is never refused for want of memory. */
    static final int SMALL_BODY = 1024;

    private final RoutingContext context;
    private final Semaphore largeBodies;
    private final Consumer<byte[]> onBody;
    private final Consumer<Refusal> onRefusal;
    private final Buffer received = Buffer.buffer();
    private long timer;
    private int length;
    private boolean large;

    /** Exactly one of the two consumers is called, unless the client goes first. */
    Upload(RoutingContext context, Semaphore largeBodies, Consumer<byte[]> onBody, Consumer<Refusal> onRefusal) {
        this.context = context;
        this.largeBodies = largeBodies;
        this.onBody = onBody;
        this.onRefusal = onRefusal;
    }

    void start() {
        HttpServerRequest request = context.request();
        timer = context.vertx().setTimer(LONGEST.toMillis(), id -> onRefusal.accept(TOO_SLOW));
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.headers().remove(HttpHeaders.EXPECT);
            context.response().writeContinue();
        }
        request.handler(this::append)
                .endHandler(end -> finish())
                .exceptionHandler(lost -> stopTimer())
                .resume();
    }

    private void append(Buffer chunk) {
        length += chunk.length();
        if (length > LARGEST_BODY) {
            refuse(TOO_LARGE);
        } else if (!context.request().method().equals(HttpMethod.POST)) {
            // Nothing reads it, and a stream would hold it for hours.
            return;
        } else if (length > SMALL_BODY && !holdRoom()) {
            refuse(Unavailable.busy().refusal());
        } else {
            received.appendBuffer(chunk);
        }
    }

    private boolean holdRoom() {
        if (!large && largeBodies.tryAcquire()) {
            large = true;
            context.addEndHandler(ended -> largeBodies.release());
        }
        return large;
    }

    private void refuse(Refusal refusal) {
        stopTimer();
        onRefusal.accept(refusal);
    }

    private void finish() {
        stopTimer();
        onBody.accept(received.getBytes());
    }

    private void stopTimer() {
        context.vertx().cancelTimer(timer);
    }
}
