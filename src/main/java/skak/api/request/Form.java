package skak.api.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLDecoder;
import java.util.regex.Pattern;
import skak.game.RefusedException;

/** Reads a form as the JSON object that it stands for, so that both meet the same checks. */
final class Form {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,18}");

    private Form() {}

    /** @param textField the one field that is text whatever it looks like */
    static JsonNode read(String body, String textField) {
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        for (String pair : body.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = decode(parts[0]);
            String value = parts.length == 2 ? decode(parts[1]) : "";
            if (fields.has(name)) {
                throw RefusedException.invalid("The form gives `" + Check.echo(name) + "` twice.");
            }
            fields.set(name, name.equals(textField) ? fields.textNode(value) : guess(value));
        }
        return fields;
    }

    private static JsonNode guess(String value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value.equals("true") || value.equals("false")) {
            return nodes.booleanNode(Boolean.parseBoolean(value));
        }
        return NUMBER.matcher(value).matches() ? nodes.numberNode(Long.parseLong(value)) : nodes.textNode(value);
    }

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw RefusedException.invalid("In a form, a % must be followed by two hexadecimal digits.");
        }
    }
}
