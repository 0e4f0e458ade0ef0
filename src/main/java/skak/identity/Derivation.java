package skak.identity;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import skak.database.ServiceRepository;
import skak.error.RequestException;

/**
 * Derives ids and tokens from the service's secret and a text that the caller chose. A repeated request therefore gets
 * the same values without a table of keys or tokens. Stored data depends on each derivation, so none may ever change.
 */
@Startup
@Singleton
public class Derivation {
    /** For an anonymous caller, the secrecy of its text is all that protects the derived tokens. */
    private static final int SHORTEST_ANONYMOUS_TEXT = 32;

    private final byte[] secret;

    Derivation(ServiceRepository service) {
        this.secret = service.secret();
    }

    /**
     * Returns the scope of a caller's texts. That is its partner's name, which stays the same when the key changes.
     * Refuses an anonymous text that is too short.
     *
     * @param risk what somebody who guessed the text could do
     */
    public static String scope(Caller caller, String text, String risk) {
        if (caller.partner() == null && text.codePointCount(0, text.length()) < SHORTEST_ANONYMOUS_TEXT) {
            throw RequestException.invalid(
                    risk + ", so it needs " + SHORTEST_ANONYMOUS_TEXT + " characters or more. A random UUID will do.");
        }
        return caller.realm();
    }

    /** Derives an id. The scope keeps different partners' texts apart. */
    public UUID id(String purpose, String scope, String text) {
        ByteBuffer bytes = ByteBuffer.wrap(bytes(purpose, scope, text));
        long version4 = (bytes.getLong() & ~0xF000L) | 0x4000L;
        long variant2 = (bytes.getLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(version4, variant2);
    }

    public String token(String purpose, String scope, String text) {
        return Secrets.encode(bytes(purpose, scope, text));
    }

    byte[] bytes(String purpose, String scope, String text) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmac(purpose + "\n" + scope + "\n" + text);
    }
}
