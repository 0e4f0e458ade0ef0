package skak.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.response.Response;

/** Reads a field for helpers that run thousands of times. REST Assured's paths compile a Groovy script at each use. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    /** The string at a pointer such as {@code /tokens/white}; null if there is none. */
    public static String text(String json, String pointer) {
        try {
            return MAPPER.readTree(json).at(pointer).textValue();
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + json, e);
        }
    }

    public static String text(Response response, String pointer) {
        return text(response.asString(), pointer);
    }
}
