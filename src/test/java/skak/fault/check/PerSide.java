package skak.fault.check;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A time for each side, in milliseconds. */
public record PerSide(long white, long black) {
    public static final PerSide ZERO = new PerSide(0, 0);

    /** Reads the two fields whose names end so; null if they are null. */
    public static @Nullable PerSide in(JsonNode holder, String suffix) {
        JsonNode white = holder.path("white" + suffix);
        return white.isNumber()
                ? new PerSide(white.asLong(), holder.path("black" + suffix).asLong())
                : null;
    }

    long of(String side) {
        return side.equals("white") ? white : black;
    }

    PerSide plus(String side, long ms) {
        return side.equals("white") ? new PerSide(white + ms, black) : new PerSide(white, black + ms);
    }

    boolean isAtMost(PerSide other) {
        return white <= other.white && black <= other.black;
    }
}
