package skak.api;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import skak.access.Partners;
import skak.api.problem.Problems;
import skak.api.request.Body;
import skak.api.request.Call;
import skak.game.Refusal;

/**
 * Meets every API request before the routes do. It has the body read, turns away what is over a limit, and removes
 * the headers that would make the framework refuse a request that we can answer.
 */
@Singleton
class Intake {
    /** At 64 KiB each, 16 MiB. */
    private static final int LARGE_BODIES_AT_ONCE = 256;

    private static final int LONGEST_URL = 8 * 1024;

    /** Ahead of the framework's own size check, whose refusal has no body. */
    private static final int ORDER = -10;

    private final Semaphore largeBodies = new Semaphore(LARGE_BODIES_AT_ONCE);
    private final InFlight inFlight;
    private final Problems problems;
    private final Partners partners;

    Intake(Problems problems, Partners partners, InFlight inFlight) {
        this.inFlight = inFlight;
        this.partners = partners;
        this.problems = problems;
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admitOnceRead).failureHandler(problems::sendFailure);
        // The router's refusal of a path that it cannot decode passes no failure handler.
        router.errorHandler(400, context -> problems.send(context, Problems.MALFORMED_REQUEST));
    }

    /** A client that asks on without reading would otherwise pile its answers up in our memory. */
    private void admitOnceRead(RoutingContext context) {
        HttpServerResponse response = context.response();
        if (response.writeQueueFull()) {
            context.request().pause();
            response.drainHandler(room -> {
                response.drainHandler(null);
                admit(context);
            });
        } else {
            admit(context);
        }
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
        } else if (context.normalizedPath().equals("/q/metrics")) {
            request.headers().set(HttpHeaders.ACCEPT, "text/plain");
        }
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (!inFlight.enter(context) && !context.normalizedPath().equals("/q/health/live")) {
            context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            refuseUnread(
                    context,
                    new Refusal(Refusal.Code.UNAVAILABLE, "This instance is stopping. Send the same request again."));
        } else if (length != null && Long.parseLong(length) > Upload.LARGEST_BODY) {
            refuseUnread(context, Upload.TOO_LARGE);
        } else if (request.uri().length() > LONGEST_URL) {
            refuseUnread(context, new Refusal(Refusal.Code.INVALID_REQUEST, "A URL may have at most 8 KiB."));
        } else if (request.isEnded()
                || (length == null && !request.headers().contains(HttpHeaders.TRANSFER_ENCODING))) {
            pass(context, new byte[0]);
        } else {
            new Upload(context, largeBodies, body -> pass(context, body), refusal -> refuseUnread(context, refusal))
                    .start();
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

    /** The router keeps what it decodes here, so no later step can fail on it. Bytes outside ASCII it would misread. */
    private static boolean isDecodable(RoutingContext context) {
        try {
            context.normalizedPath();
            context.queryParams();
            return context.request().uri().chars().allMatch(c -> c < 128);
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
}
