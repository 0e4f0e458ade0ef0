package skak.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NumericNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.game.RefusedException;

/** Reads JSON strictly: nothing is ignored or guessed at, so a typing mistake never becomes a different game. */
final class Json {
    private static final int DEEPEST = 8;
    private static final ObjectMapper STRICT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .build())
            .nodeFactory(new WholeNumbers())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfigDefaults(coercion -> Stream.of(CoercionInputShape.values())
                    .forEach(shape -> coercion.setCoercion(shape, CoercionAction.Fail)))
            .build();

    private Json() {}

    static <T> T read(String text, Class<T> type) {
        try {
            return bind(STRICT.readTree(text), type);
        } catch (StreamConstraintsException tooMuch) {
            throw RefusedException.invalid(
                    "The JSON is nested deeper, or holds a longer token, than any request needs.");
        } catch (JsonProcessingException malformed) {
            throw RefusedException.invalid(describeSyntax(malformed));
        }
    }

    static <T> T bind(JsonNode tree, Class<T> type) {
        try {
            return STRICT.treeToValue(tree, type);
        } catch (UnrecognizedPropertyException unknown) {
            String known = requireNonNullElse(unknown.getKnownPropertyIds(), List.of()).stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw RefusedException.invalid("There is no field `" + path(unknown) + "`. "
                    + (known.isEmpty() ? "This request takes none." : "The fields here are: " + known + "."));
        } catch (MismatchedInputException mismatch) {
            throw RefusedException.invalid(
                    "`" + path(mismatch) + "` must be " + describe(mismatch.getTargetType()) + ".");
        } catch (JsonMappingException overflow) {
            throw RefusedException.invalid("`" + path(overflow) + "` is out of range.");
        } catch (JsonProcessingException malformed) {
            throw RefusedException.invalid(describeSyntax(malformed));
        }
    }

    private static String describeSyntax(JsonProcessingException malformed) {
        String message = String.valueOf(malformed.getOriginalMessage());
        if (message.startsWith("Duplicate field")) {
            return Check.echo(message) + ": give each field once.";
        }
        JsonLocation at = malformed.getLocation();
        String where = at == null ? "" : " near line " + at.getLineNr() + ", column " + at.getColumnNr();
        return "The body is not valid JSON" + where + ". Check its quotes, commas and braces.";
    }

    private static String path(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> Check.echo(String.valueOf(step.getFieldName())))
                .collect(Collectors.joining("."));
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == String.class) {
            return "a string";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        return type == Long.class || type == Integer.class ? "a whole number" : "an object";
    }

    /** Many languages write 1.5 minutes as {@code 90000.0}, which is a whole number. */
    private static final class WholeNumbers extends JsonNodeFactory {
        @Override
        public NumericNode numberNode(double value) {
            return value == Math.rint(value) ? numberNode((long) value) : super.numberNode(value);
        }
    }
}
