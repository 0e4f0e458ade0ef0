package skak.http;

import io.vertx.core.MultiMap;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.game.Words;

/** Reads parameters strictly, and names the bad one in its error. Quarkus's own converters would answer 404. */
@Provider
public class ParamConverters implements ParamConverterProvider {
    private static final String EMPTY = "\uFFFF";

    private static final UUID NIL = new UUID(0, 0);
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,18}");

    /**
     * Quarkus treats an empty value as a missing one, so without this mark {@code ?player=$unset} would list every
     * player's games.
     */
    static void markIfEmpty(MultiMap values, String name) {
        if ("".equals(values.get(name))) {
            values.set(name, EMPTY);
        }
    }

    /** Reads an id. A malformed one becomes the nil UUID, which matches nothing. */
    public static UUID id(String text) {
        try {
            UUID id = UUID.fromString(text);
            // The JDK also accepts forms such as 1-2-3-4-5.
            return id.toString().equalsIgnoreCase(text) ? id : NIL;
        } catch (IllegalArgumentException malformed) {
            return NIL;
        }
    }

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        boolean ours = type.isEnum()
                || Set.<Class<?>>of(String.class, UUID.class, Integer.class, Boolean.class)
                        .contains(type);
        return !ours
                ? null
                : new ParamConverter<>() {
                    @Override
                    public T fromString(String text) {
                        return type.cast(convert(text.equals(EMPTY) ? "" : text, type, annotations));
                    }

                    @Override
                    public String toString(T value) {
                        return value.toString();
                    }
                };
    }

    private static Object convert(String text, Class<?> type, Annotation[] annotations) {
        if (type == String.class) {
            return text;
        } else if (type == UUID.class) {
            return id(text);
        } else if (type == Boolean.class && (text.equals("true") || text.equals("false"))) {
            return Boolean.valueOf(text);
        } else if (type == Integer.class
                && NUMBER.matcher(text).matches()
                && Math.abs(Long.parseLong(text)) <= Integer.MAX_VALUE) {
            return Integer.valueOf(text);
        }
        return Stream.ofNullable(type.getEnumConstants())
                .flatMap(Stream::of)
                .filter(constant -> Words.of((Enum<?>) constant).equals(text))
                .findFirst()
                .orElseThrow(() -> StrictJson.mustBe(name(annotations), type));
    }

    private static String name(Annotation[] annotations) {
        for (Annotation annotation : annotations) {
            if (annotation instanceof QueryParam query) {
                return query.value();
            } else if (annotation instanceof PathParam path) {
                return path.value();
            } else if (annotation instanceof HeaderParam header) {
                return header.value();
            }
        }
        throw new IllegalStateException("A parameter needs its name in its annotation");
    }
}
