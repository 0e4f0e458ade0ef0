package skak.http;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;

/**
 * The original Accept and Content-Type headers, for a resource method that takes this as {@code @Context}. They are
 * hidden from Quarkus, which would refuse ordinary curl requests: {@code curl -d} labels JSON as a form, and
 * {@code curl --json} accepts only JSON even where the response is PGN.
 */
public record MediaTypes(String accept, String contentType) {
    static void takeFrom(RoutingContext routing) {
        MultiMap headers = routing.request().headers();
        String accept = requireNonNullElse(headers.get(HttpHeaders.ACCEPT), "");
        String contentType = requireNonNullElse(headers.get(HttpHeaders.CONTENT_TYPE), "");
        routing.put(MediaTypes.class.getName(), new MediaTypes(accept, contentType));
        headers.remove(HttpHeaders.ACCEPT).remove(HttpHeaders.CONTENT_TYPE);
    }
}
