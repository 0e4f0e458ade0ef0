package skak.http;

import io.vertx.core.Context;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;

/** Discards the rest of a request body that is still arriving after the response has been sent. */
final class UnreadBodies {
    private static final long DISCARD_MS = 1000;

    private UnreadBodies() {}

    /** Applies to every route, including those of Quarkus itself. */
    static void watch(RoutingContext routing) {
        Context loop = routing.vertx().getOrCreateContext();
        routing.addEndHandler(ended -> {
            if (ended.succeeded() && !routing.request().isEnded()) {
                // Switch to the event loop. A worker thread would race with it, and could miss the request's end.
                loop.runOnContext(nothing -> discardRest(routing));
            }
        });
    }

    /** Discards the body for a moment, so that the sender can read the response, and then cuts the sender off. */
    private static void discardRest(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        if (request.isEnded()) {
            return;
        }
        if (!mayAwaitBytes(request)) {
            request.handler(null).resume();
            return;
        }
        long cutOff = routing.vertx().setTimer(DISCARD_MS, timer -> {
            // By now the connection may be serving the client's next request.
            if (request.isEnded()) {
                return;
            }
            if (request.version() == HttpVersion.HTTP_2) {
                routing.response().reset();
            } else {
                request.connection().close();
            }
        });
        request.handler(null)
                .endHandler(end -> routing.vertx().cancelTimer(cutOff))
                .resume();
    }

    /** In HTTP/1 a request has a body only if a header announces one. */
    private static boolean mayAwaitBytes(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return request.version() == HttpVersion.HTTP_2
                || request.headers().contains(HttpHeaders.TRANSFER_ENCODING)
                || (length != null && !length.equals("0"));
    }
}
