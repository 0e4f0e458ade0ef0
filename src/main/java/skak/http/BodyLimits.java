package skak.http;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import skak.concurrent.Quota;
import skak.concurrent.Tenant;
import skak.error.ErrorCode;
import skak.error.RequestException;

/**
 * Reads each request body, with limits on its size, on the time that it takes to arrive, and on the memory that one
 * sender's bodies hold. Quarkus limits only the size, and refuses with an empty response. A method that takes
 * {@code byte[]} gets the larger limits for files.
 */
@Singleton
public class BodyLimits {
    /** Every move fits in a body of this size, and such a body is never refused for lack of memory. */
    public static final int SMALL = 1024;

    private static final Limit USUAL = new Limit(64 << 10, 5, "A request's body may have at most 64 KiB.");
    private static final Limit FILE = new Limit(1 << 20, 30, "A file may have at most 1 MiB. Send it in parts.");
    private static final int MOST_HELD_BYTES = 32 << 20;

    private record Limit(int bytes, int seconds, String tooLarge) {
        void admit(long size) {
            if (size > bytes) {
                throw new RequestException(ErrorCode.TOO_LARGE, tooLarge);
            }
        }
    }

    /** Only the bytes that have arrived count, so a body that is merely announced holds nothing. */
    private final Quota memory = new Quota();

    /** Checks Content-Length. It applies to every route, including those of Quarkus itself. */
    static void checkAnnouncedSize(RoutingContext routing, Routes routes) {
        long announced =
                Long.parseLong(requireNonNullElse(routing.request().getHeader(HttpHeaders.CONTENT_LENGTH), "0"));
        if (announced > USUAL.bytes()) {
            (routes.takes(byte[].class, routing) ? FILE : USUAL).admit(announced);
        }
    }

    /** Runs once the caller is known, whether or not the method takes a body. */
    @ServerRequestFilter(priority = Priorities.USER)
    public void read(ResteasyReactiveContainerRequestContext call, ResourceInfo resource, RoutingContext routing) {
        HttpServerRequest request = routing.request();
        if (request.isEnded()) {
            return;
        }
        if (!mayHaveBody(request)) {
            // Discard any body. Nothing reads it, and a stream would keep it in memory for hours.
            request.handler(null).resume();
            return;
        }
        call.suspend();
        boolean isFile =
                List.of(resource.getResourceMethod().getParameterTypes()).contains(byte[].class);
        new Reading(call, routing, isFile ? FILE : USUAL).start();
    }

    public static boolean mayHaveBody(HttpServerRequest request) {
        return request.method().equals(HttpMethod.POST)
                || request.method().equals(HttpMethod.PATCH)
                || request.method().equals(HttpMethod.PUT);
    }

    private final class Reading {
        private final ResteasyReactiveContainerRequestContext call;
        private final RoutingContext routing;
        private final Limit limit;
        private final Tenant sender;
        private Buffer body = Buffer.buffer();
        private long deadline;
        private long held;

        Reading(ResteasyReactiveContainerRequestContext call, RoutingContext routing, Limit limit) {
            this.call = call;
            this.routing = routing;
            this.limit = limit;
            this.sender = CallerFilter.callerOf(routing).tenant();
        }

        void start() {
            deadline = routing.vertx()
                    .setTimer(
                            limit.seconds() * 1000L,
                            timer -> refuse(RequestException.invalid("The body did not arrive within " + limit.seconds()
                                    + " s. Send it all at once, and check Content-Length.")));
            routing.addEndHandler(ended -> {
                routing.vertx().cancelTimer(deadline);
                memory.giveBack(sender, held);
            });
            routing.request().handler(this::append).endHandler(end -> finish());
            // Resume through Quarkus, which answers an `Expect: 100-continue`.
            ((ResteasyReactiveRequestContext) call.getServerRequestContext())
                    .serverRequest()
                    .resumeRequestInput();
        }

        private void append(Buffer chunk) {
            int size = body.length() + chunk.length();
            try {
                limit.admit(size);
                if (size > SMALL) {
                    if (routing.response().closed() || !memory.takeMemory(sender, size - held, MOST_HELD_BYTES)) {
                        throw RequestException.busy();
                    }
                    held = size;
                }
                body.appendBuffer(chunk);
            } catch (RequestException refused) {
                refuse(refused);
            }
        }

        private void finish() {
            HttpServerRequest request = routing.request();
            // The server upgrades to HTTP/2 before it says 100 Continue, and the client then ends the body unsent.
            if (body.length() == 0
                    && request.version() == HttpVersion.HTTP_2
                    && request.headers().contains(HttpHeaders.EXPECT)) {
                refuse(RequestException.invalid("The body did not arrive. Send it with no Expect header."));
                return;
            }
            call.setEntityStream(new ByteArrayInputStream(body.getBytes()));
            stop();
            call.resume();
        }

        private void refuse(RequestException why) {
            routing.request().handler(null).endHandler(null);
            stop();
            call.resume(why);
        }

        private void stop() {
            routing.vertx().cancelTimer(deadline);
            body = Buffer.buffer(0);
        }
    }
}
