package skak.identity;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import skak.config.SkakConfig;
import skak.error.ErrorCode;
import skak.error.RequestException;

/** Limits the costly requests of callers without a partner key, per client address. Moves are never limited. */
@Startup
@Singleton
public class RateLimit {
    /** Beyond this number the least active addresses are forgotten, which resets their counts. */
    private static final int MOST_ADDRESSES = 50_000;

    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MOST_ADDRESSES)
            .expireAfterAccess(MINUTE)
            .build();
    private final int perMinute;

    RateLimit(SkakConfig config) {
        this.perMinute = config.anonymousPerMinute();
    }

    /** Counts one request, or refuses it. */
    public void charge(Caller caller) {
        if (caller.partner() == null) {
            charge(caller.address());
        }
    }

    /**
     * Like {@link #charge}, with a separate allowance. It applies only to anonymous players, because a partner is
     * responsible for its own.
     */
    public void chargeApart(Caller caller, String allowance) {
        if (caller.realm().equals(Player.ANONYMOUS_REALM)) {
            charge(caller.address() + " " + allowance);
        }
    }

    private void charge(String account) {
        if (perMinute == 0) {
            return;
        }
        ConsumptionProbe probe = requireNonNull(buckets.get(
                        account,
                        key -> Bucket.builder()
                                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                                .build()))
                .tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
            String detail = "With no partner key an address may do this %d times a minute. Try again in %d s."
                    .formatted(perMinute, seconds);
            throw new RequestException(ErrorCode.RATE_LIMITED, detail, Duration.ofSeconds(seconds));
        }
    }
}
