package skak.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;
import org.mozilla.universalchardet.UniversalDetector;
import skak.chess.Excerpt;
import skak.error.RequestException;

/** Turns an uploaded file into text. */
public final class TextFiles {
    private static final Pattern CHARSET = Pattern.compile("(?i)(?:^|;) *+charset *+= *+\"?([^\"; ]*+)");

    private TextFiles() {}

    /**
     * Uses the charset in the content type, unless the file has a byte-order mark. The rest of that header may be any
     * text.
     */
    public static String decode(byte[] file, String contentType) {
        Matcher named = CHARSET.matcher(contentType);
        if (named.find() && UniversalDetector.detectCharsetFromBOM(file) == null) {
            return decode(file, charsetNamed(named.group(1)));
        }
        try {
            return IOUtils.toString(ReaderFactory.createBufferedReader(file, UTF_8));
        } catch (IOException | IllegalArgumentException unknownCharset) {
            throw notTextIn("a known charset");
        }
    }

    private static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw RequestException.invalid("Content-Type names the charset '" + Excerpt.plain(name)
                    + "', which is not known. Name one such as `charset=utf-8` or `charset=windows-1252`.");
        }
    }

    private static String decode(byte[] file, Charset charset) {
        try {
            return charset.newDecoder()
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .decode(ByteBuffer.wrap(file))
                    .toString();
        } catch (CharacterCodingException otherCharset) {
            throw notTextIn(charset.name());
        }
    }

    private static RequestException notTextIn(String charset) {
        return RequestException.invalid("The body is not text in " + charset
                + ". Name its charset in Content-Type, such as" + " `text/plain; charset=windows-1252`.");
    }
}
