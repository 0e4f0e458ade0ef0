package skak.http;

import static java.util.Objects.requireNonNull;

import io.quarkus.arc.Unremovable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;
import skak.identity.Authenticator;
import skak.identity.Caller;
import skak.identity.CallerRole;
import skak.identity.Partners;
import skak.identity.RateLimit;

/**
 * Identifies each request's {@link Caller} before the body is read, and checks the roles that need no game. An unknown
 * credential is not refused for that alone, because a seat's token is known only to its game.
 */
@ApplicationScoped
public class CallerFilter {
    private static final String CALLER = Caller.class.getName();
    private static final String BEARER = "Bearer ";

    private final Authenticator authenticator;
    private final ClientAddress address;
    private final Partners partners;
    private final RateLimit rateLimit;

    CallerFilter(Authenticator authenticator, ClientAddress address, Partners partners, RateLimit rateLimit) {
        this.authenticator = authenticator;
        this.address = address;
        this.partners = partners;
        this.rateLimit = rateLimit;
    }

    /** Lets a resource method take a {@code @Context Caller}. */
    @jakarta.enterprise.inject.Produces
    @Unremovable
    public static Caller callerOf(RoutingContext routing) {
        return routing.get(CALLER, Caller.ANONYMOUS);
    }

    /**
     * Returns the bearer token, or null if there is no Authorization header. Another scheme counts as an unknown
     * credential, and not as a missing one.
     */
    public static @Nullable String credential(HttpServerRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) {
            return null;
        }
        boolean bearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return bearer ? header.substring(BEARER.length()).strip() : "";
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
    public Uni<Void> admit(ResourceInfo resource, RoutingContext routing) {
        Method route = resource.getResourceMethod();
        HttpServerRequest request = routing.request();
        return authenticator.identify(credential(request), address.of(request)).map(identified -> {
            Caller caller = identified.requiring(rolesFor(route));
            routing.put(CALLER, caller);
            caller.required().forEach(role -> role.check(caller, partners.allowAnonymousGames()));
            if (route.isAnnotationPresent(RateLimited.class)) {
                rateLimit.charge(caller);
            }
            return null;
        });
    }

    public static CallerRole[] rolesFor(Method route) {
        Requires own = route.getAnnotation(Requires.class);
        return requireNonNull(own == null ? route.getDeclaringClass().getAnnotation(Requires.class) : own)
                .value();
    }
}
