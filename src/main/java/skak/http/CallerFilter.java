package skak.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.arc.Unremovable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import java.util.UUID;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.Partners;
import skak.auth.RateLimit;
import skak.play.lobby.SignIns;

/** Identifies the caller before the body is read, and turns away those that need no game to be judged. */
@ApplicationScoped
public class CallerFilter {
    private static final String CALLER = Caller.class.getName();
    private static final String BEARER = "Bearer ";

    private final Partners partners;
    private final RateLimit rateLimit;
    private final ClientAddress address;
    private final SignIns signIns;

    CallerFilter(Partners partners, RateLimit rateLimit, ClientAddress address, SignIns signIns) {
        this.signIns = signIns;
        this.partners = partners;
        this.rateLimit = rateLimit;
        this.address = address;
    }

    /** Lets a resource method take a {@code @Context Caller}. */
    @jakarta.enterprise.inject.Produces
    @Unremovable
    public static Caller callerOf(RoutingContext routing) {
        return routing.get(CALLER, Caller.ANONYMOUS);
    }

    @ServerRequestFilter
    public void identify(ResteasyReactiveContainerRequestContext call, ResourceInfo resource, RoutingContext routing) {
        Method method = resource.getResourceMethod();
        String credential = credential(routing.request());
        Caller unproven = identify(routing.request());
        Caller caller = credential == null ? unproven : signIns.recognise(unproven, credential);
        if (caller != null) {
            admit(caller, method, routing);
            return;
        }
        call.suspend();
        signIns.lookUp(unproven, requireNonNull(credential))
                .invoke(found -> admit(found, method, routing))
                .subscribe()
                .with(admitted -> call.resume(), call::resume);
    }

    /** Who a request would be from if it had this credential. */
    public Uni<Caller> identify(String credential, Caller sender) {
        Caller unproven = partners.identify(credential, sender.address());
        Caller caller = signIns.recognise(unproven, credential);
        return caller == null
                ? signIns.lookUp(unproven, credential)
                : Uni.createFrom().item(caller);
    }

    /** As far as that takes no query, so never as a player. */
    Caller identify(HttpServerRequest request) {
        return partners.identify(credential(request), address.of(request));
    }

    /** The player for whom the request's token was made, if it is such a token. */
    @Nullable
    UUID claimedPlayer(HttpServerRequest request) {
        return signIns.madeFor(requireNonNullElse(credential(request), ""));
    }

    private void admit(Caller caller, Method method, RoutingContext routing) {
        routing.put(CALLER, caller);
        Requires requires = method.getAnnotation(Requires.class);
        if (requires != null) {
            partners.admit(caller, requires.value());
        }
        if (method.isAnnotationPresent(RateLimited.class)) {
            rateLimit.charge(caller);
        }
    }

    /** A header of another scheme is a credential that nobody holds, not the lack of one. */
    private static @Nullable String credential(HttpServerRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) {
            return null;
        }
        boolean bearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return bearer ? header.substring(BEARER.length()).strip() : "";
    }
}
