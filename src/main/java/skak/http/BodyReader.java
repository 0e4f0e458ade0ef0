package skak.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyReader;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import skak.chess.Excerpt;
import skak.error.RequestException;

/**
 * Reads every body that maps to a record. It recognises the format from the text, and ignores the content type, because
 * curl sends a default one.
 */
@Provider
public class BodyReader implements ServerMessageBodyReader<Object> {
    private static final Pattern JSON = Pattern.compile("\\P{Alnum}*?\\{");

    private static final Pattern LITERAL = Pattern.compile("true|false|-?[0-9]{1,18}");

    @Override
    public boolean isReadable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return type.isRecord();
    }

    @Override
    public Object readFrom(Class<Object> type, Type generic, MediaType media, ServerRequestContext request)
            throws IOException {
        return read(
                request.getInputStream().readAllBytes(),
                ((ResteasyReactiveRequestContext) request).serverRequest()::getAllQueryParams,
                type);
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return false;
    }

    @Override
    public Object readFrom(
            Class<Object> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body) {
        throw new UnsupportedOperationException("The server calls the other form, which spares it parsing annotations");
    }

    /** Reads JSON, or any of the type's {@link Shorthands}. */
    public static <T> T read(byte[] body, Function<String, List<String>> query, Class<T> type) {
        Shorthands shorthands = type.getAnnotation(Shorthands.class);
        String bare = shorthands == null ? "" : shorthands.bare();
        ObjectNode fields = fields(body, bare);
        for (String name : shorthands == null ? new String[0] : shorthands.query()) {
            query.apply(name).forEach(value -> add(fields, name, value, false));
        }
        return StrictJson.bind(fields, type);
    }

    private static ObjectNode fields(byte[] body, String bare) {
        String decoded = new String(body, UTF_8);
        String text = (decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded).strip();
        boolean json = JSON.matcher(text).lookingAt();
        // UTF-16 with no byte-order mark looks like UTF-8 with zero bytes in it. Only for JSON can the parser detect
        // the encoding.
        if (text.contains("\uFFFD") || text.contains("\0")) {
            if (!json) {
                throw RequestException.invalid(StrictJson.NOT_UTF_8);
            }
            return StrictJson.parse(body);
        }
        return !bare.isEmpty() && !json && !text.isEmpty()
                ? formOrField(text, bare)
                : StrictJson.parse(text.getBytes(UTF_8));
    }

    /** Converts a form or a bare value to a JSON object, so that all formats go through the same checks. */
    private static ObjectNode formOrField(String text, String bare) {
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        if (!("&" + text).contains("&" + bare + "=")) {
            return fields.put(bare, text);
        }
        FormFields.parse(text)
                .forEach((name, values) -> values.forEach(value -> add(fields, name, value, name.equals(bare))));
        return fields;
    }

    private static void add(ObjectNode fields, String name, String value, boolean isText) {
        if (fields.hasNonNull(name) && !fields.get(name).asText().equals(value)) {
            throw RequestException.invalid("`" + Excerpt.plain(name) + "` has two different values. Give it once.");
        } else if (isText || !LITERAL.matcher(value).matches()) {
            fields.put(name, value);
        } else if (value.equals("true") || value.equals("false")) {
            fields.put(name, Boolean.parseBoolean(value));
        } else {
            fields.put(name, Long.parseLong(value));
        }
    }
}
