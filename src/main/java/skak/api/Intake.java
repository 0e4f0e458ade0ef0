package skak.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import skak.access.Partners;
import skak.api.problem.Problems;
import skak.api.request.Body;
import skak.api.request.Call;
import skak.game.Refusal;

/**
 * Meets every API request before the routes do. It reads the body, within limits of size and time, and removes the
 * headers that would make the framework refuse a request that we can answer.
 */
@Singleton
class Intake {
    private static final int LARGEST_BODY = 64 * 1024;
    private static final int LONGEST_URL = 8 * 1024;
    private static final Duration LONGEST_UPLOAD = Duration.ofSeconds(5);
    /** Ahead of the framework's own size check, whose refusal has no body. */
    private static final int ORDER = -10;

    private final Problems problems;
    private final Partners partners;

    Intake(Problems problems, Partners partners) {
        this.partners = partners;
        this.problems = problems;
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit).failureHandler(problems::sendFailure);
        // The router's refusal of a path that it cannot decode passes no failure handler.
        router.errorHandler(400, context -> problems.send(context, Problems.MALFORMED_REQUEST));
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!isDecodable(context)) {
            refuseUnread(context, Problems.MALFORMED_REQUEST);
            return;
        }
        if (!context.normalizedPath().startsWith("/q/")) {
            // Each route has one form of answer, and `curl --json` accepts only JSON even where that is PGN.
            request.headers().remove(HttpHeaders.ACCEPT).remove(HttpHeaders.CONTENT_TYPE);
        }
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > LARGEST_BODY) {
            refuseUnread(context, tooLarge());
        } else if (request.uri().length() > LONGEST_URL) {
            refuseUnread(context, new Refusal(Refusal.Code.INVALID_REQUEST, "A URL may have at most 8 KiB."));
        } else if (request.isEnded()) {
            pass(context, new byte[0]);
        } else {
            new Upload(context).start();
        }
    }

    private void pass(RoutingContext context, byte[] body) {
        Call.attach(context, partners, new Body(body));
        if (context.request().method().equals(HttpMethod.OPTIONS)) {
            // A CORS preflight has been answered by now. The framework's answer to any other names wrong methods.
            context.fail(405);
        } else {
            context.next();
        }
    }

    /** The router keeps what it decodes here, so no later step can fail on it. */
    private static boolean isDecodable(RoutingContext context) {
        try {
            context.normalizedPath();
            context.queryParams();
            return true;
        } catch (IllegalArgumentException | HttpException malformed) {
            return false;
        }
    }

    /** The rest of the body is thrown away for a moment, so that the sender can read the answer, and then cut off. */
    private void refuseUnread(RoutingContext context, Refusal refusal) {
        HttpServerRequest request = context.request();
        long cutOff =
                context.vertx().setTimer(1000, timer -> request.connection().close());
        request.handler(ignored -> {})
                .endHandler(end -> context.vertx().cancelTimer(cutOff))
                .resume();
        problems.send(context, refusal);
    }

    private static Refusal tooLarge() {
        return new Refusal(Refusal.Code.TOO_LARGE, "A request's body may have at most 64 KiB.");
    }

    private final class Upload {
        private final RoutingContext context;
        private final Buffer received = Buffer.buffer();
        private final long timer;

        Upload(RoutingContext context) {
            this.context = context;
            this.timer = context.vertx()
                    .setTimer(
                            LONGEST_UPLOAD.toMillis(),
                            id -> refuseUnread(
                                    context,
                                    new Refusal(
                                            Refusal.Code.INVALID_REQUEST,
                                            "The body did not arrive within " + LONGEST_UPLOAD.toSeconds()
                                                    + " s. Send it all at once, and check Content-Length.")));
        }

        void start() {
            HttpServerRequest request = context.request();
            if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
                request.headers().remove(HttpHeaders.EXPECT);
                context.response().writeContinue();
            }
            request.handler(this::append)
                    .endHandler(end -> finish())
                    .exceptionHandler(lost -> context.vertx().cancelTimer(timer))
                    .resume();
        }

        private void append(Buffer chunk) {
            if (received.length() + chunk.length() > LARGEST_BODY) {
                context.vertx().cancelTimer(timer);
                refuseUnread(context, tooLarge());
            } else {
                received.appendBuffer(chunk);
            }
        }

        private void finish() {
            context.vertx().cancelTimer(timer);
            pass(context, received.getBytes());
        }
    }
}
