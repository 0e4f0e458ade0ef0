package skak.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.util.concurrent.Semaphore;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import skak.error.ErrorCode;
import skak.error.RequestException;

/**
 * Limits a body's size, the time that it takes, and the memory that all bodies hold together. The framework knows only
 * the first, and refuses with an empty answer.
 */
@Singleton
public class BodyLimits {
    /** Every move fits in this, and is never refused for want of memory. */
    public static final int SMALL = 1024;

    private static final Limit USUAL = new Limit(64 << 10, 5, "A request's body may have at most 64 KiB.");
    private static final Limit FILE = new Limit(1 << 20, 30, "A PGN file may have at most 1 MiB. Send it in parts.");

    private record Limit(int bytes, int seconds, String tooLarge) {}

    /** At 64 KiB each, 16 MiB. */
    private final Semaphore largeBodies = new Semaphore(256);

    /** Files have room of their own, so that a flood of them shuts out no other body. */
    private final Semaphore fileBytes = new Semaphore(16 << 20);

    /** Whether the body is an {@link UploadedFile}. This must be known before the request is matched to a resource. */
    static boolean isFile(RoutingContext routing) {
        String path = routing.normalizedPath();
        return (path.equals("/v1/pgn") || path.equals("/v1/pgn/"))
                && routing.request().method().equals(HttpMethod.POST);
    }

    static boolean declaresTooMuch(RoutingContext routing) {
        String declared = routing.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        return declared != null && Long.parseLong(declared) > limitOf(routing).bytes();
    }

    static RequestException tooLarge(RoutingContext routing) {
        return new RequestException(ErrorCode.TOO_LARGE, limitOf(routing).tooLarge());
    }

    private static Limit limitOf(RoutingContext routing) {
        return isFile(routing) ? FILE : USUAL;
    }

    @ServerRequestFilter(preMatching = true)
    public void limit(ResteasyReactiveContainerRequestContext call, RoutingContext routing) {
        HttpServerRequest request = routing.request();
        if (request.isEnded()) {
            return;
        }
        if (!request.method().equals(HttpMethod.POST) && !request.method().equals(HttpMethod.PATCH)) {
            // Nothing reads it, and a stream would hold it for hours.
            request.handler(null).resume();
            return;
        }
        int seconds = limitOf(routing).seconds();
        long deadline = routing.vertx().setTimer(seconds * 1000L, timer -> {
            if (!request.isEnded()) {
                String detail = "The body did not arrive within " + seconds
                        + " s. Send it all at once, and check Content-Length.";
                giveUp(call, request, RequestException.invalid(detail));
            }
        });
        routing.addEndHandler(ended -> routing.vertx().cancelTimer(deadline));
        String declared = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (declared == null || isFile(routing) || LichessErrors.applyTo(routing.normalizedPath())) {
            gather(call, routing);
        } else {
            makeRoom(routing, 0, Long.parseLong(declared));
        }
    }

    /**
     * Reads the bodies that the framework cannot be left with. It has no hook to count one of unknown length, and would hold
     * a worker thread for a file. And most of Lichess's routes take no body, so it would never read to their request's end.
     */
    private void gather(ResteasyReactiveContainerRequestContext call, RoutingContext routing) {
        Buffer body = Buffer.buffer();
        if (isFile(routing)) {
            routing.addEndHandler(ended -> fileBytes.release(body.length()));
        }
        call.suspend();
        routing.request()
                .handler(chunk -> {
                    try {
                        makeRoom(routing, body.length(), body.length() + chunk.length());
                        body.appendBuffer(chunk);
                    } catch (RequestException refused) {
                        giveUp(call, routing.request(), refused);
                    }
                })
                .endHandler(end -> {
                    if (body.length() == 0 && mayHaveLostItsBody(routing.request())) {
                        call.resume(
                                RequestException.invalid("The body did not arrive. Send it with no Expect header."));
                    } else {
                        call.setEntityStream(new ByteArrayInputStream(body.getBytes()));
                        call.resume();
                    }
                });
        // Through the framework, which answers an `Expect: 100-continue`.
        ((ResteasyReactiveRequestContext) call.getServerRequestContext())
                .serverRequest()
                .resumeRequestInput();
    }

    /** The server upgrades to HTTP/2 before it says 100 Continue, and the client then ends the body unsent. */
    private static boolean mayHaveLostItsBody(HttpServerRequest request) {
        return request.version() == HttpVersion.HTTP_2 && request.headers().contains(HttpHeaders.EXPECT);
    }

    /** Lets a body grow from one size to another, or refuses it. */
    private void makeRoom(RoutingContext routing, long from, long to) {
        if (to > limitOf(routing).bytes()) {
            throw tooLarge(routing);
        }
        if (isFile(routing)) {
            if (!fileBytes.tryAcquire((int) (to - from))) {
                throw RequestException.busy();
            }
        } else if (from <= SMALL && to > SMALL) {
            if (!largeBodies.tryAcquire()) {
                throw RequestException.busy();
            }
            routing.addEndHandler(ended -> largeBodies.release());
        }
    }

    private static void giveUp(
            ResteasyReactiveContainerRequestContext call, HttpServerRequest request, RequestException why) {
        request.handler(null).endHandler(null);
        call.resume(why);
    }
}
