package skak.fault.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What clients asked and were told about one game.
 *
 * @param key its idempotency key, which is also White's {@code ref}, so that every game made under it can be found
 * @param diligent whether its players always moved as soon as they could
 * @param streamed null if nobody followed it
 */
public record History(
        String key,
        boolean diligent,
        List<Exchange> exchanges,
        @Nullable Streamed streamed) {}
