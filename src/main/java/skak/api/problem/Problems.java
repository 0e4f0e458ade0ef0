package skak.api.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;
import skak.api.request.Call;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.game.Words;
import skak.view.JsonBytes;

/** Turns every failure, ours or the framework's, into a problem document. */
@Singleton
public class Problems {
    public static final Refusal MALFORMED_REQUEST = new Refusal(
            Refusal.Code.INVALID_REQUEST, "The URL or a header is malformed. Check the URL's percent-encoding.");

    private static final Logger LOG = Logger.getLogger(Problems.class);

    private final ObjectMapper json;
    private final Routes routes;
    private final Map<Refusal.Code, Counter> refusals = new EnumMap<>(Refusal.Code.class);

    Problems(ObjectMapper json, Routes routes, MeterRegistry metrics) {
        this.json = json;
        this.routes = routes;
        for (Refusal.Code code : Refusal.Code.values()) {
            refusals.put(
                    code,
                    Counter.builder("skak.refusals")
                            .description("Requests refused")
                            .tag("code", Words.of(code))
                            .register(metrics));
        }
    }

    /** For what the routes throw. */
    @ServerExceptionMapper
    public Response map(Throwable failure, RoutingContext context) {
        RefusedException refused = RefusedException.behind(failure);
        Refusal refusal = refused == null ? explain(failure, context) : refused.refusal();
        Problem problem = report(refusal, refused == null ? null : refused.snapshot(), context);
        Response.ResponseBuilder response = Response.status(problem.status()).entity(JsonBytes.of(json, problem));
        headers(refusal, context).forEach(response::header);
        return response.build();
    }

    /** For what fails in the router, outside the routes. */
    public void sendFailure(RoutingContext context) {
        Throwable failure = context.failure();
        int status = context.statusCode();
        send(context, failure == null || status < 500 ? forStatus(status, context) : explain(failure, context));
    }

    public void send(RoutingContext context, Refusal refusal) {
        HttpServerResponse response = context.response();
        if (response.headWritten()) {
            response.reset();
            return;
        }
        Problem problem = report(refusal, null, context);
        response.headers().addAll(headers(refusal, context));
        response.setStatusCode(problem.status()).end(Buffer.buffer(JsonBytes.of(json, problem)));
    }

    private Problem report(Refusal refusal, @Nullable Snapshot snapshot, RoutingContext context) {
        requireNonNull(refusals.get(refusal.code())).increment();
        return Problem.of(refusal, snapshot, Call.caller(context).partnerName());
    }

    private Refusal explain(Throwable failure, RoutingContext context) {
        if (failure instanceof WebApplicationException framework) {
            return forStatus(framework.getResponse().getStatus(), context);
        }
        LOG.error("A request failed", failure);
        return new Refusal(
                Refusal.Code.INTERNAL_ERROR, "The service has a fault, which it has logged. Tell its operator.");
    }

    private Refusal forStatus(int status, RoutingContext context) {
        if (status != 404 && status != 405) {
            return MALFORMED_REQUEST;
        }
        String allowed = routes.allowed(context.normalizedPath());
        return allowed.isEmpty()
                ? new Refusal(Refusal.Code.NOT_FOUND, "There is no such route. /q/swagger-ui lists them all.")
                : new Refusal(Refusal.Code.METHOD_NOT_ALLOWED, "This route takes " + allowed + ".");
    }

    private Map<String, String> headers(Refusal refusal, RoutingContext context) {
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", Problem.MEDIA_TYPE));
        switch (refusal.code()) {
            case UNAUTHORIZED -> headers.put("WWW-Authenticate", "Bearer");
            case METHOD_NOT_ALLOWED -> headers.put("Allow", routes.allowed(context.normalizedPath()));
            case RATE_LIMITED, UNAVAILABLE ->
                headers.put(
                        "Retry-After",
                        String.valueOf(requireNonNullElse(refusal.retryAfter(), Duration.ofSeconds(1))
                                .toSeconds()));
            default -> {}
        }
        return headers;
    }
}
