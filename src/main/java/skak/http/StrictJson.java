package skak.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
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
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skak.chess.Excerpt;
import skak.error.RequestException;
import skak.game.Words;

/** Reads bodies strictly. Nothing is ignored or guessed, so a typing mistake never creates a different game. */
public final class StrictJson {
    public static final String NOT_UTF_8 = "The body is not UTF-8 text. Send it as UTF-8, uncompressed.";

    private static final int DEEPEST = 8;
    private static final ObjectMapper STRICT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .build())
            .nodeFactory(new WholeNumbers())
            // An Optional field is null if it was left out, and empty if it was sent as null.
            .addModule(new Jdk8Module().configureReadAbsentAsNull(true))
            .enumNamingStrategy(EnumNamingStrategies.SNAKE_CASE)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfigDefaults(coercion -> Stream.of(CoercionInputShape.values())
                    .forEach(shape -> coercion.setCoercion(shape, CoercionAction.Fail)))
            .build();

    private StrictJson() {}

    /** An empty body, or {@code null}, counts as an empty object. */
    public static ObjectNode parse(byte[] body) {
        JsonNode tree;
        try {
            tree = STRICT.readTree(body);
        } catch (StreamConstraintsException tooMuch) {
            throw RequestException.invalid(
                    "The JSON is nested deeper, or holds a longer token, than any request needs.");
        } catch (IOException malformed) {
            throw RequestException.invalid(describeSyntax(malformed));
        }
        if (!tree.isObject() && !tree.isMissingNode() && !tree.isNull()) {
            throw RequestException.invalid("The body must be a JSON object, or empty.");
        }
        return tree instanceof ObjectNode fields ? fields : STRICT.createObjectNode();
    }

    public static <T> T bind(JsonNode tree, Class<T> type) {
        try {
            return STRICT.treeToValue(tree, type);
        } catch (UnrecognizedPropertyException unknown) {
            String known = requireNonNullElse(unknown.getKnownPropertyIds(), List.of()).stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw RequestException.invalid("There is no field `" + path(unknown) + "`. "
                    + (known.isEmpty() ? "This request takes none." : "The fields here are: " + known + "."));
        } catch (MismatchedInputException mismatch) {
            throw mustBe(path(mismatch), requireNonNullElse(mismatch.getTargetType(), Object.class));
        } catch (JsonMappingException overflow) {
            throw RequestException.invalid("`" + path(overflow) + "` is out of range.");
        } catch (JsonProcessingException malformed) {
            throw RequestException.invalid(describeSyntax(malformed));
        }
    }

    static RequestException mustBe(String name, Class<?> type) {
        String expected = type.isEnum()
                ? Stream.of(type.getEnumConstants())
                        .map(one -> Words.of((Enum<?>) one))
                        .collect(Collectors.joining(", ", "one of: ", ""))
                : switch (type.getSimpleName()) {
                    case "String" -> "a string";
                    case "Boolean" -> "true or false";
                    case "Long", "Integer" -> "a whole number within its range";
                    default -> Collection.class.isAssignableFrom(type) ? "an array" : "an object";
                };
        return RequestException.invalid("`" + name + "` must be " + expected + ".");
    }

    private static String describeSyntax(IOException malformed) {
        if (!(malformed instanceof JsonProcessingException json)
                || json.getOriginalMessage().contains("UTF-8")) {
            return NOT_UTF_8;
        }
        if (json.getOriginalMessage().startsWith("Duplicate field")) {
            return Excerpt.plain(json.getOriginalMessage()) + ": give each field once.";
        }
        JsonLocation at = json.getLocation();
        String where = at == null ? "" : " near line " + at.getLineNr() + ", column " + at.getColumnNr();
        return "The body is not a valid JSON object" + where + ". Check its quotes, commas and braces.";
    }

    private static String path(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> step.getFieldName() == null
                        ? "[" + step.getIndex() + "]"
                        : "." + Excerpt.plain(step.getFieldName()))
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }

    /** Many languages write 1.5 minutes as {@code 90000.0}, which is a whole number. */
    private static final class WholeNumbers extends JsonNodeFactory {
        @Override
        public NumericNode numberNode(double value) {
            return value == Math.rint(value) ? numberNode((long) value) : super.numberNode(value);
        }
    }
}
