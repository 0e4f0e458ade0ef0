package skak.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import skak.error.RequestException;

/**
 * Writes a {@link StreamedBody}, within a limit on the memory that slow readers hold together. The framework's own
 * streams can answer neither 204 nor HEAD, and its other writers do not tell when the bytes have left.
 */
@Provider
public class StreamedBodyWriter implements ServerMessageBodyWriter<StreamedBody> {
    private static final Logger LOG = Logger.getLogger(StreamedBodyWriter.class);
    private static final int MOST_UNSENT_BYTES = 16 << 20;

    /** An ordinary game's history fits in this. Such pieces have four times the room, so long ones cannot crowd them out. */
    private static final int SMALL = 48 << 10;

    /** A move's news fits in this. An open stream holds one piece at most, so it need never be cut off for such a one. */
    private static final int TINY = 4 << 10;

    private final AtomicLong unsent = new AtomicLong();

    @Override
    public void writeResponse(StreamedBody body, Type type, ServerRequestContext context) {
        ResteasyReactiveRequestContext call = (ResteasyReactiveRequestContext) context;
        call.suspend();
        writeNext(body, call, call.serverRequest().unwrap(HttpServerResponse.class));
    }

    private void writeNext(StreamedBody body, ResteasyReactiveRequestContext call, HttpServerResponse response) {
        body.next()
                .subscribe()
                .with(
                        piece -> {
                            Buffer bytes = Buffer.buffer(piece.text());
                            int size = bytes.length();
                            if (response.closed() || !hasRoom(size, response)) {
                                fail(call, response, RequestException.busy());
                                return;
                            }
                            unsent.addAndGet(size);
                            if (!piece.last() && !response.headWritten()) {
                                response.setChunked(true);
                            }
                            (piece.last() ? response.end(bytes) : response.write(bytes)).onComplete(written -> {
                                unsent.addAndGet(-size);
                                if (piece.last() || written.failed()) {
                                    call.resume();
                                } else {
                                    writeNext(body, call, response);
                                }
                            });
                        },
                        failure -> fail(call, response, failure));
    }

    private boolean hasRoom(int size, HttpServerResponse response) {
        return (size <= TINY && response.headWritten())
                || unsent.get() + size <= (size <= SMALL ? 4L : 1L) * MOST_UNSENT_BYTES;
    }

    private static void fail(ResteasyReactiveRequestContext call, HttpServerResponse response, Throwable failure) {
        if (response.headWritten() || response.closed()) {
            if (!(failure instanceof RequestException)) {
                LOG.error("An answer failed after it had begun", failure);
            }
            response.reset();
            call.resume();
        } else {
            call.setEntityWriter(null);
            call.resume(failure);
        }
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return StreamedBody.class.isAssignableFrom(type);
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return StreamedBody.class.isAssignableFrom(type);
    }

    @Override
    public void writeTo(
            StreamedBody body,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream out) {
        throw new UnsupportedOperationException("Only a writer interceptor leads here, and there is none");
    }
}
