package skak.api.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import skak.game.RefusedException;

/** A request's body. What it is follows from its text, never from its content type, which curl sets by itself. */
public final class Body {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final byte[] bytes;

    public Body(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The JSON object in the body. No body, or {@code null}, is an empty object. */
    public <T> T json(Class<T> type) {
        String text = text();
        if (text.isEmpty() || text.equals("null")) {
            return Json.read("{}", type);
        }
        if (!text.startsWith("{")) {
            throw RefusedException.invalid("The body must be a JSON object, or empty.");
        }
        return Json.read(text, type);
    }

    /** For the routes that take no fields: a field that would be ignored is refused. */
    public void requireEmpty() {
        json(NoFields.class);
    }

    /** JSON, a form with a {@code move} field, or the move itself. */
    public MoveRequest move() {
        String text = text();
        if (text.startsWith("{")) {
            return Json.read(text, MoveRequest.class);
        }
        if (text.startsWith("move=") || text.contains("&move=")) {
            return Json.bind(Form.read(text, "move"), MoveRequest.class);
        }
        return new MoveRequest(text.isEmpty() ? null : text, null, null, null);
    }

    private String text() {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (text.indexOf('\0') < 0) {
                return (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).strip();
            }
        } catch (CharacterCodingException otherEncoding) {
            throw notUtf8();
        }
        // UTF-16 with no byte-order mark passes for UTF-8 with zero bytes in it.
        throw notUtf8();
    }

    private static RefusedException notUtf8() {
        return RefusedException.invalid("The body is not UTF-8 text. Send it as UTF-8, uncompressed.");
    }

    record NoFields() {}
}
