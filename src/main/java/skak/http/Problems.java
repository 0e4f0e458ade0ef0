package skak.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Words;

/** Turns every failure, whether ours or Quarkus's, into a problem document. */
@Singleton
public class Problems {

    private static final Logger LOG = Logger.getLogger(Problems.class);

    private final Routes routes;
    private final List<ErrorFormat> otherFormats;
    private final Meter.MeterProvider<Counter> refusals;

    Problems(Routes routes, @All List<ErrorFormat> otherFormats, MeterRegistry metrics) {
        this.otherFormats = otherFormats;
        this.routes = routes;
        refusals =
                Counter.builder("skak.refusals").description("Requests refused").withRegistry(metrics);
        // Register every counter now, so that the metrics show it at zero from the start.
        Stream.<Enum<?>>concat(Stream.of(ErrorCode.values()), Stream.of(Refusal.Code.values()))
                .forEach(code -> refusals.withTag("code", Words.of(code)));
    }

    public Response answer(Throwable failure, RoutingContext routing) {
        Response.ResponseBuilder answer = Response.ok().type(Problem.MEDIA_TYPE);
        Problem problem;
        if (failure instanceof RefusedException refused) {
            problem = Problem.of(refused, CallerFilter.callerOf(routing));
        } else {
            RequestException error = explain(failure, routing);
            problem = Problem.of(error.code(), error.code().status, requireNonNull(error.getMessage()), null, null);
            switch (error.code()) {
                case UNAUTHORIZED -> answer.header("WWW-Authenticate", "Bearer");
                case METHOD_NOT_ALLOWED -> answer.header("Allow", routes.allowed(routing.normalizedPath()));
                case RATE_LIMITED, UNAVAILABLE ->
                    answer.header("Retry-After", error.retryAfter().toSeconds());
                default -> {}
            }
        }
        refusals.withTag("code", problem.code()).increment();
        for (ErrorFormat format : otherFormats) {
            if (format.appliesTo(requireNonNullElse(routing.request().path(), ""))) {
                return answer.status(format.status(problem))
                        .type(MediaType.APPLICATION_JSON)
                        .entity(Json.encode(format.body(problem)).getBytes(UTF_8))
                        .build();
            }
        }
        return answer.status(problem.status())
                .entity(Json.encode(problem).getBytes(UTF_8))
                .build();
    }

    /** Handles failures in the router, outside the resource classes. */
    void sendFailure(RoutingContext routing) {
        Throwable failure = routing.failure();
        boolean bare = failure == null || routing.statusCode() < 500;
        send(bare ? new WebApplicationException(routing.statusCode()) : failure, routing);
    }

    void send(Throwable failure, RoutingContext routing) {
        HttpServerResponse response = routing.response();
        if (response.headWritten()) {
            response.reset();
            return;
        }
        Response answer = answer(failure, routing);
        answer.getStringHeaders().forEach(response::putHeader);
        // Over HTTP/2, Vert.x would send a body even for HEAD, and clients treat that as a broken stream.
        boolean head = routing.request().method().equals(HttpMethod.HEAD);
        response.setStatusCode(answer.getStatus())
                .end(head ? Buffer.buffer() : Buffer.buffer((byte[]) answer.getEntity()));
    }

    private RequestException explain(Throwable failure, RoutingContext routing) {
        if (failure instanceof RequestException ours) {
            return ours;
        }
        if (!(failure instanceof WebApplicationException framework)) {
            LOG.error("A request failed", failure);
            return new RequestException(
                    ErrorCode.INTERNAL_ERROR, "The service has a fault, which it has logged. Tell its operator.");
        }
        int status = framework.getResponse().getStatus();
        if (status != 404 && status != 405) {
            return RequestException.invalid("The URL or a header is malformed. Check the URL's percent-encoding.");
        }
        String allowed = routes.allowed(routing.normalizedPath());
        return allowed.isEmpty()
                ? new RequestException(
                        ErrorCode.NOT_FOUND, "There is no such route. /q/swagger-ui lists the routes under /v1.")
                : new RequestException(ErrorCode.METHOD_NOT_ALLOWED, "This route takes " + allowed + ".");
    }
}
