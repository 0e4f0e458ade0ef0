package skak.api.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import skak.game.Refusal;
import skak.game.RefusedException;

/** Turns every failure, ours or the framework's, into a problem document. */
@Singleton
public class Problems {
    public static final Refusal MALFORMED_REQUEST = new Refusal(
            Refusal.Code.INVALID_REQUEST, "The URL or a header is malformed. Check the URL's percent-encoding.");

    private static final Logger LOG = Logger.getLogger(Problems.class);

    private final ObjectMapper json;
    private final Routes routes;

    Problems(ObjectMapper json, Routes routes) {
        this.json = json;
        this.routes = routes;
    }

    /** For what the routes throw. */
    @ServerExceptionMapper
    public Response map(Throwable failure, RoutingContext context) {
        Problem problem = explain(failure, context);
        Response.ResponseBuilder response = Response.status(problem.status()).entity(write(problem));
        headers(problem, context).forEach(response::header);
        return response.build();
    }

    /** For what fails in the router, outside the routes. */
    public void sendFailure(RoutingContext context) {
        Throwable failure = context.failure();
        int status = context.statusCode();
        send(
                context,
                failure == null || status < 500
                        ? Problem.of(forStatus(status, context), null)
                        : explain(failure, context));
    }

    public void send(RoutingContext context, Refusal refusal) {
        send(context, Problem.of(refusal, null));
    }

    private void send(RoutingContext context, Problem problem) {
        HttpServerResponse response = context.response();
        if (response.headWritten()) {
            response.reset();
            return;
        }
        response.headers().addAll(headers(problem, context));
        response.setStatusCode(problem.status()).end(Buffer.buffer(write(problem)));
    }

    private Problem explain(Throwable failure, RoutingContext context) {
        RefusedException refused = RefusedException.behind(failure);
        if (refused != null) {
            return Problem.of(refused.refusal(), refused.snapshot());
        }
        if (failure instanceof WebApplicationException framework) {
            return Problem.of(forStatus(framework.getResponse().getStatus(), context), null);
        }
        LOG.error("A request failed", failure);
        return Problem.of(
                new Refusal(
                        Refusal.Code.INTERNAL_ERROR,
                        "The service has a fault, which it has logged. Tell its operator."),
                null);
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

    private Map<String, String> headers(Problem problem, RoutingContext context) {
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", Problem.MEDIA_TYPE));
        switch (problem.status()) {
            case 401 -> headers.put("WWW-Authenticate", "Bearer");
            case 405 -> headers.put("Allow", routes.allowed(context.normalizedPath()));
            case 503 -> headers.put("Retry-After", "1");
            default -> {}
        }
        return headers;
    }

    private byte[] write(Problem problem) {
        try {
            return json.writeValueAsBytes(problem);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
