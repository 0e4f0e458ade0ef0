package skak.http;

import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prepends the proxy's path prefix, from {@code X-Forwarded-Prefix}, to each {@code Location} header. */
@Singleton
class ProxyPrefix {
    /**
     * Allows only plain path segments, so that the prefix can never name another host. It affects only its sender's own
     * response.
     */
    private static final Pattern PREFIX = Pattern.compile("((?:/[\\w~-][\\w.~-]{0,63}){1,8})/?");

    void install(@Observes Router router) {
        router.route().order(-9).handler(routing -> {
            String prefix = routing.request().getHeader("X-Forwarded-Prefix");
            if (prefix != null) {
                routing.addHeadersEndHandler(end ->
                        prepend(PREFIX.matcher(prefix), routing.response().headers()));
            }
            routing.next();
        });
    }

    private static void prepend(Matcher prefix, MultiMap headers) {
        String location = headers.get(HttpHeaders.LOCATION);
        if (location != null && prefix.matches()) {
            headers.set(HttpHeaders.LOCATION, prefix.group(1) + location.replaceFirst("^https?://[^/]*", ""));
        }
    }
}
