package skak.http;

import io.quarkus.arc.Unremovable;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import skak.concurrent.Shutdown;
import skak.error.RequestException;

/**
 * Checks each request in the router, and refuses those that cannot be routed. The router's own refusals would have no
 * body.
 */
@Singleton
class RequestGuard {
    private static final int LONGEST_URL = 8 * 1024;

    private final Shutdown shutdown;
    private final Routes routes;

    RequestGuard(Shutdown shutdown, Routes routes) {
        this.routes = routes;
        this.shutdown = shutdown;
    }

    @jakarta.enterprise.inject.Produces
    @Unremovable
    static MediaTypes mediaTypesOf(RoutingContext routing) {
        return routing.get(MediaTypes.class.getName());
    }

    void install(@Observes Router router, Problems problems) {
        // Runs after the CORS filter, so that a web page can read the refusals.
        router.route().order(-10).handler(this::admitOnceRead).failureHandler(problems::sendFailure);
        // The router calls no failure handler when it refuses a path that it cannot decode.
        router.errorHandler(400, routing -> {
            UnreadBodies.watch(routing);
            problems.send(new WebApplicationException(400), routing);
        });
    }

    /**
     * Delays a request while earlier responses are unsent. A client that sends requests without reading would otherwise
     * fill our memory.
     */
    private void admitOnceRead(RoutingContext routing) {
        HttpServerResponse response = routing.response();
        if (routing.request().version() != HttpVersion.HTTP_2 && response.writeQueueFull()) {
            routing.request().pause();
            response.drainHandler(room -> {
                response.drainHandler(null);
                admit(routing);
            });
        } else {
            admit(routing);
        }
    }

    private void admit(RoutingContext routing) {
        UnreadBodies.watch(routing);
        try {
            check(routing);
        } catch (RequestException | WebApplicationException refusal) {
            routing.fail(refusal);
            return;
        }
        prepare(routing);
        routing.next();
    }

    private void check(RoutingContext routing) {
        if (!isDecodable(routing)) {
            throw new WebApplicationException(400);
        }
        BodyLimits.checkAnnouncedSize(routing, routes);
        if (routing.request().uri().length() > LONGEST_URL) {
            throw RequestException.invalid("A URL may have at most 8 KiB.");
        } else if (shutdown.hasBegun() && !routing.normalizedPath().equals("/q/health/live")) {
            // Quarkus waits for the requests in progress, but would go on accepting new ones.
            throw RequestException.unavailable("This instance is stopping. Send the same request again.");
        } else if (routing.request().method().equals(HttpMethod.OPTIONS)) {
            // A CORS preflight has been answered by now. For any other OPTIONS request, Quarkus would list the wrong
            // methods.
            throw new WebApplicationException(405);
        }
    }

    /** Adjusts the request so that Quarkus neither refuses its media types nor drops its empty parameters. */
    private static void prepare(RoutingContext routing) {
        String path = routing.normalizedPath();
        MultiMap headers = routing.request().headers();
        MultiMap query = routing.queryParams();
        if (path.equals("/q/metrics")) {
            headers.set(HttpHeaders.ACCEPT, "text/plain");
        } else if (!path.startsWith("/q/")) {
            MediaTypes.takeFrom(routing);
            ParamConverters.markIfEmpty(headers, "Idempotency-Key");
            query.names().forEach(name -> ParamConverters.markIfEmpty(query, name));
        }
    }

    /**
     * Decodes the path and query, which the router then caches, so that no later step can fail on them. Bytes outside
     * ASCII are refused, because the router would misread them.
     */
    private static boolean isDecodable(RoutingContext routing) {
        try {
            routing.normalizedPath();
            routing.queryParams();
            return routing.request().uri().chars().allMatch(c -> c < 128);
        } catch (IllegalArgumentException | HttpException malformed) {
            return false;
        }
    }
}
