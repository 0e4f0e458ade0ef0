package skak.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static skak.http.StreamedBodyWriter.LONGEST_UNREAD_MS;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http2.Http2ConnectionAdapter;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Error;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2Stream;
import io.netty.util.AttributeKey;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Limits the number of HTTP/2 streams across all connections, and how long a stream may hold a response that the client
 * does not read. Quarkus limits streams only per connection, and that limit has to be high, because Java's client puts
 * all its long polls on one connection and fails them at the limit. Quarkus's idle timeout also applies only to a whole
 * connection.
 */
@Singleton
class Http2Streams {
    private static final int MOST_STREAMS = 30_000;

    /** A connection may always have this many streams, so that a greedy connection cannot lock the others out. */
    private static final int FEW = 8;

    private static final AttributeKey<Tracker> TRACKER = AttributeKey.valueOf("skak.streams");

    private final AtomicInteger streams = new AtomicInteger();

    void install(@Observes Router router) {
        router.route().order(-11).handler(routing -> {
            if (routing.request().version() != HttpVersion.HTTP_2 || admit(routing)) {
                routing.next();
            } else {
                routing.response().reset(Http2Error.REFUSED_STREAM.code());
            }
        });
    }

    private boolean admit(RoutingContext routing) {
        Channel channel = ((ConnectionBase) routing.request().connection()).channel();
        if (channel.attr(TRACKER).get() == null) {
            channel.attr(TRACKER).set(new Tracker(channel));
        }
        Tracker tracker = channel.attr(TRACKER).get();
        int stream = routing.request().streamId();
        routing.addEndHandler(ended -> channel.eventLoop().execute(() -> tracker.setDeadline(stream)));
        return streams.get() <= MOST_STREAMS || tracker.http2.connection().numActiveStreams() <= FEW;
    }

    /**
     * Tracks the streams of one connection, on its event loop. A stream closes only after its response has been sent.
     */
    private final class Tracker extends Http2ConnectionAdapter {
        private final Map<Integer, Future<?>> deadlines = new HashMap<>();
        private final Http2ConnectionHandler http2;
        private final ChannelHandlerContext context;

        Tracker(Channel channel) {
            http2 = channel.pipeline().get(Http2ConnectionHandler.class);
            context = channel.pipeline().context(http2);
            streams.addAndGet(http2.connection().numActiveStreams());
            http2.connection().addListener(this);
            channel.pipeline().addBefore(context.name(), null, new ChannelInboundHandlerAdapter() {
                /**
                 * A reset fails the stream's unsent bytes. Vert.x would react to that failure by closing the whole
                 * connection.
                 */
                @Override
                public void exceptionCaught(ChannelHandlerContext next, Throwable failure) {
                    if (!(failure instanceof Http2Exception.StreamException)) {
                        next.fireExceptionCaught(failure);
                    }
                }
            });
        }

        @Override
        public void onStreamActive(Http2Stream stream) {
            streams.incrementAndGet();
        }

        @Override
        public void onStreamClosed(Http2Stream stream) {
            streams.decrementAndGet();
            Future<?> deadline = deadlines.remove(stream.id());
            if (deadline != null) {
                deadline.cancel(false);
            }
        }

        /** Resets the stream through Netty, because Vert.x will not reset a stream whose response it has ended. */
        @SuppressWarnings("FutureReturnValueIgnored") // If the reset fails, the connection is closed.
        void setDeadline(int stream) {
            if (http2.connection().stream(stream) != null) {
                Runnable reset = () -> {
                    http2.resetStream(context, stream, Http2Error.CANCEL.code(), context.newPromise());
                    context.flush();
                };
                deadlines.put(stream, context.executor().schedule(reset, LONGEST_UNREAD_MS, MILLISECONDS));
            }
        }
    }
}
