package skak.http;

import io.netty.channel.Channel;
import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.buffer.Buffer;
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
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import skak.concurrent.Quota;
import skak.concurrent.Tenant;
import skak.error.RequestException;

/**
 * Writes a {@link StreamedBody}, with limits on how much memory slow readers hold, and for how long. Quarkus's own
 * streams can answer neither 204 nor HEAD, and its other writers do not report when the bytes have been sent.
 */
@Provider
public class StreamedBodyWriter implements ServerMessageBodyWriter<StreamedBody> {
    static final long LONGEST_UNREAD_MS = 30_000;

    private static final Logger LOG = Logger.getLogger(StreamedBodyWriter.class);
    private static final int MOST_UNSENT_BYTES = 32 << 20;

    /**
     * An ordinary game's history fits in this size. Such chunks get twice the memory limit, so that large ones cannot
     * crowd them out.
     */
    private static final int SMALL = 48 << 10;

    /**
     * The events for one move fit in this size. A stream holds at most one chunk, so such a chunk does not count
     * against the memory limit.
     */
    private static final int TINY = 4 << 10;

    private final Quota unsent = new Quota();

    @Override
    public void writeResponse(StreamedBody body, Type type, ServerRequestContext context) {
        ResteasyReactiveRequestContext call = (ResteasyReactiveRequestContext) context;
        call.suspend();
        new Writing(body, call, call.serverRequest().unwrap(RoutingContext.class)).run();
    }

    /** One response. Running it asks for the next chunk and writes it. */
    private final class Writing implements Runnable {
        private final StreamedBody body;
        private final ResteasyReactiveRequestContext call;
        private final RoutingContext routing;

        Writing(StreamedBody body, ResteasyReactiveRequestContext call, RoutingContext routing) {
            this.body = body;
            this.call = call;
            this.routing = routing;
        }

        @Override
        public void run() {
            body.next().subscribe().with(this::write, failure -> fail(call, routing.response(), failure));
        }

        private void write(StreamedBody.Chunk chunk) {
            HttpServerResponse response = routing.response();
            Tenant reader = CallerFilter.callerOf(routing).tenant();
            Buffer bytes = chunk.bytes();
            int held = bytes.length() <= TINY && (response.headWritten() || !chunk.last()) ? 0 : bytes.length();
            int room = (held <= SMALL ? 2 : 1) * MOST_UNSENT_BYTES;
            if (response.closed() || (held > 0 && !unsent.takeMemory(reader, held, room))) {
                fail(call, response, RequestException.busy());
                return;
            }
            if (!chunk.last() && !response.headWritten()) {
                response.setChunked(true);
            }
            var sent = chunk.last() ? response.end(bytes) : response.write(bytes);
            if (!sent.isComplete()) {
                long deadline = routing.vertx().setTimer(LONGEST_UNREAD_MS, timer -> cutOff(routing));
                sent.onComplete(written -> routing.vertx().cancelTimer(deadline));
            }
            sent.onComplete(written -> {
                unsent.giveBack(reader, held);
                if (chunk.last() || written.failed()) {
                    call.resume();
                } else {
                    body.whenReady(this);
                }
            });
        }
    }

    /** Closes an HTTP/1 connection through Netty, because Vert.x would wait for the unsent bytes first. */
    @SuppressWarnings("FutureReturnValueIgnored") // The write fails in turn, and that is heard.
    private static void cutOff(RoutingContext routing) {
        if (routing.request().version() == HttpVersion.HTTP_2) {
            // Once the answer has been ended, only Http2Streams can do this.
            routing.response().reset(Http2Error.CANCEL.code());
        } else {
            Channel channel = ((ConnectionBase) routing.request().connection()).channel();
            channel.pipeline().firstContext().close();
        }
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
