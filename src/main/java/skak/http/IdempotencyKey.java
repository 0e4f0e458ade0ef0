package skak.http;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.error.RequestException;

/**
 * Reads the {@code Idempotency-Key} header, which is a structured-field string in quotes, or the same text without
 * them.
 */
public final class IdempotencyKey {

    private static final Pattern PRINTABLE_ASCII = Pattern.compile("[ -~]{1,255}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

    private IdempotencyKey() {}

    public static @Nullable String parse(@Nullable String header) {
        if (header == null) {
            return null;
        }
        boolean quoted = header.length() >= 2 && header.startsWith("\"") && header.endsWith("\"");
        String key = quoted
                ? ESCAPE.matcher(header.substring(1, header.length() - 1)).replaceAll("$1")
                : header;
        if (!PRINTABLE_ASCII.matcher(key).matches()) {
            throw RequestException.invalid("`Idempotency-Key` must be 1 to 255 printable ASCII characters.");
        }
        return key;
    }
}
