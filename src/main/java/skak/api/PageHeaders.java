package skak.api;

import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/** The headers of the board page's files. Swagger UI needs inline scripts, so they are not set on every answer. */
@Singleton
class PageHeaders {
    /** {@code default-src} cannot be 'none': Firefox judges a {@code <use>} of the pieces' file by it. */
    private static final String POLICY = String.join(
            "; ",
            "default-src 'self'",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'");

    /** After {@link Intake} has refused a path that cannot be decoded, and before the files are served. */
    private static final int ORDER = -9;

    private static final List<String> ENTRANCES = List.of("/", "/index.html");

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(PageHeaders::addIfPage);
    }

    private static void addIfPage(RoutingContext context) {
        String path = context.normalizedPath();
        if (ENTRANCES.contains(path) || path.startsWith("/board/")) {
            // At the last moment, to replace the file handler's own Cache-Control.
            context.addHeadersEndHandler(end -> set(context.response().headers()));
        }
        context.next();
    }

    /** The files have no version in their names, so a day's caching would mix old modules with new after an upgrade. */
    private static void set(MultiMap headers) {
        headers.set("Content-Security-Policy", POLICY)
                .set("X-Content-Type-Options", "nosniff")
                .set("Referrer-Policy", "no-referrer")
                .set(HttpHeaders.CACHE_CONTROL, "no-cache");
    }
}
