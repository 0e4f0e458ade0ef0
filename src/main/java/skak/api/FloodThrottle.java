package skak.api;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.engine.Seats;
import skak.error.RequestException;
import skak.http.BodyLimits;
import skak.http.CallerFilter;
import skak.http.ClientAddress;
import skak.http.ParamConverters;
import skak.identity.Caller;
import skak.identity.Partners;
import skak.identity.PlayerTokens;

/**
 * Keeps the event loops free for players. While a loop lags, it delays the requests of an address that sends many with
 * no token or with forged ones. Refusing them would not help, because the flood would ask again at once.
 */
@Singleton
class FloodThrottle {
    private static final long BEHIND_NANOS = Duration.ofMillis(100).toNanos();
    private static final int MANY_REQUESTS = 200;
    private static final int TOO_MANY_FOR_A_SEAT = 1000;
    private static final long FIRST_PAUSE_MS = 1000;
    private static final long LAST_PAUSE_MS = 16_000;
    private static final Pattern GAME = Pattern.compile("/v1/games/([^/]*)");

    private final Cache<String, AtomicInteger> whileBehind = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofSeconds(10))
            .build();

    /** When a probe task was queued on this event loop, or null if no probe is waiting. */
    @SuppressWarnings("ThreadLocalUsage") // There is one instance.
    private final ThreadLocal<@Nullable Long> taskGiven = new ThreadLocal<>();

    private final Partners partners;
    private final PlayerTokens tokens;
    private final ClientAddress address;
    private final Seats seats;

    FloodThrottle(Partners partners, PlayerTokens tokens, ClientAddress address, Seats seats) {
        this.partners = partners;
        this.tokens = tokens;
        this.address = address;
        this.seats = seats;
    }

    /** Runs after {@code RequestGuard}, which refuses a path that cannot be decoded. */
    void install(@Observes Router router) {
        router.route().order(-8).handler(routing -> {
            if (isBehind(routing) && isOfAFlood(routing)) {
                park(routing);
            } else {
                routing.next();
            }
        });
    }

    private boolean isBehind(RoutingContext routing) {
        Long given = taskGiven.get();
        if (given == null) {
            taskGiven.set(System.nanoTime());
            routing.vertx().runOnContext(nothing -> taskGiven.set(null));
        }
        return given != null && System.nanoTime() - given > BEHIND_NANOS;
    }

    private boolean isOfAFlood(RoutingContext routing) {
        if (routing.normalizedPath().startsWith("/q/health")) {
            return false;
        }
        String credential = CallerFilter.credential(routing.request());
        Caller caller = partners.identify(credential, address.of(routing.request()));
        if (caller.partner() != null) {
            return false;
        } else if (credential == null) {
            return counter(caller.address()).incrementAndGet() > MANY_REQUESTS;
        }
        UUID player = tokens.madeFor(credential);
        if (player != null) {
            return counter(player.toString()).incrementAndGet() > TOO_MANY_FOR_A_SEAT;
        }
        Matcher game = GAME.matcher(routing.normalizedPath());
        UUID id = ParamConverters.id(game.lookingAt() ? game.group(1) : "");
        if (seats.isKnownToHold(id, caller)) {
            return counter(requireNonNull(caller.credentialHash())).incrementAndGet() > TOO_MANY_FOR_A_SEAT;
        }
        // After a restart no seat is known yet, so a token counts as forged only after its lookup has failed.
        AtomicInteger madeUp = counter(caller.address() + " made-up tokens");
        routing.addEndHandler(ended -> {
            if (routing.response().getStatusCode() != 503 && !seats.isKnownToHold(id, caller)) {
                madeUp.incrementAndGet();
            }
        });
        return madeUp.get() > MANY_REQUESTS;
    }

    private AtomicInteger counter(String sender) {
        return requireNonNull(whileBehind.get(sender, key -> new AtomicInteger()));
    }

    /**
     * Delays a request. A large body cannot be kept meanwhile, so it is discarded, and its request is refused after the
     * delay.
     */
    private void park(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        // HTTP/2 needs no header for a body of unknown length.
        boolean unknownLength = request.version() == HttpVersion.HTTP_2
                ? BodyLimits.mayHaveBody(request)
                : request.headers().contains(HttpHeaders.TRANSFER_ENCODING);
        if (length == null ? unknownLength : Long.parseLong(length) > BodyLimits.SMALL) {
            request.handler(null).resume();
            resumeLater(routing, FIRST_PAUSE_MS, () -> routing.fail(RequestException.busy()));
        } else {
            request.pause();
            resumeLater(routing, FIRST_PAUSE_MS, routing::next);
        }
    }

    /** Resumes at a random time, so that the delayed requests do not all come back together. */
    private void resumeLater(RoutingContext routing, long pauseMs, Runnable resume) {
        routing.vertx().setTimer(ThreadLocalRandom.current().nextLong(pauseMs, 2 * pauseMs), timer -> {
            if (routing.response().closed()) {
                return;
            }
            if (pauseMs < LAST_PAUSE_MS && isBehind(routing)) {
                resumeLater(routing, 2 * pauseMs, resume);
            } else {
                resume.run();
            }
        });
    }
}
