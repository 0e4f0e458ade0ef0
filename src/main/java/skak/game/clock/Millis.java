package skak.game.clock;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Times that may be absent, in the milliseconds that the API and the database count in. */
public final class Millis {
    private Millis() {}

    public static @Nullable Long of(@Nullable Duration time) {
        return time == null ? null : time.toMillis();
    }

    public static @Nullable Duration toDuration(@Nullable Long millis) {
        return millis == null ? null : Duration.ofMillis(millis);
    }
}
