package skak.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Map;
import skak.error.RequestException;

/** Reads a URL-encoded form. */
public final class FormFields {
    private static final int MOST_FIELDS = 64;

    private FormFields() {}

    /** Returns each field with all its values, in order. */
    public static Map<String, List<String>> parse(String body) {
        try {
            return new QueryStringDecoder(body.replace("#", "%23"), UTF_8, false, MOST_FIELDS, true).parameters();
        } catch (IllegalArgumentException malformed) {
            throw RequestException.invalid("In a form, a % must be followed by two hexadecimal digits.");
        }
    }
}
