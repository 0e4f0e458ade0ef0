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
        Terms terms,
        List<Exchange> exchanges,
        @Nullable Streamed streamed) {
    /** The extra time that the arbiter asked for, if it did. */
    PerSide grant() {
        return exchanges.stream()
                .map(Exchange::request)
                .filter(request -> request.kind() == Request.Kind.GRANT)
                .map(request -> PerSide.ZERO.plus(request.seat(), terms.grantMs()))
                .findAny()
                .orElse(PerSide.ZERO);
    }
}
