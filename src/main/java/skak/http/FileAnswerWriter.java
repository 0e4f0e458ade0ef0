package skak.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.concurrent.Semaphore;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import skak.error.RequestException;

/**
 * Writes a {@link FileAnswer}, within limits on memory and time. Anybody can ask for megabytes and not read them, so
 * these answers do not share the room that {@link StreamedBodyWriter} keeps for games.
 */
@Provider
public class FileAnswerWriter implements ServerMessageBodyWriter<FileAnswer> {
    private static final long LONGEST_MS = 30_000;

    private final Semaphore unsentBytes = new Semaphore(32 << 20);

    @Override
    public void writeResponse(FileAnswer answer, Type type, ServerRequestContext context) {
        ResteasyReactiveRequestContext call = (ResteasyReactiveRequestContext) context;
        RoutingContext routing = call.serverRequest().unwrap(RoutingContext.class);
        int size = answer.bytes().length();
        call.suspend();
        if (routing.response().closed()) {
            call.resume();
        } else if (unsentBytes.tryAcquire(size)) {
            long deadline = routing.vertx().setTimer(LONGEST_MS, timer -> cutOff(routing));
            HttpServerResponse response = routing.response();
            response.putHeader(HttpHeaders.CONTENT_LENGTH, String.valueOf(size));
            // It is ended only afterwards, as the server will not reset an HTTP/2 stream that has been.
            response.write(answer.bytes()).onComplete(written -> {
                routing.vertx().cancelTimer(deadline);
                unsentBytes.release(size);
                if (written.succeeded() && !response.closed()) {
                    response.end();
                }
                call.resume();
            });
        } else {
            call.setEntityWriter(null);
            call.resume(RequestException.busy());
        }
    }

    /** A connection is closed below the server's own handler, which would wait for the unsent bytes to leave. */
    @SuppressWarnings("FutureReturnValueIgnored") // The write fails in turn, and that is heard.
    private static void cutOff(RoutingContext routing) {
        if (routing.request().version() == HttpVersion.HTTP_2) {
            routing.response().reset();
        } else {
            ((ConnectionBase) routing.request().connection())
                    .channel()
                    .pipeline()
                    .firstContext()
                    .close();
        }
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return type == FileAnswer.class;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type == FileAnswer.class;
    }

    @Override
    public void writeTo(
            FileAnswer answer,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream out) {
        throw new UnsupportedOperationException("Only a writer interceptor leads here, and there is none");
    }
}
