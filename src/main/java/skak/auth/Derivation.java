package skak.auth;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * Derives ids and tokens from the service's secret, so that a repeated request needs no table of keys and no stored
 * token. Stored data depends on each derivation: it must never change.
 */
public final class Derivation {
    private final byte[] secret;

    public Derivation(byte[] secret) {
        this.secret = secret.clone();
    }

    /** The scope says whose text it is, and is empty for an anonymous caller. */
    public UUID id(String purpose, String scope, String text) {
        ByteBuffer bytes = ByteBuffer.wrap(bytes(purpose, scope, text));
        long version4 = (bytes.getLong() & ~0xF000L) | 0x4000L;
        long variant2 = (bytes.getLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(version4, variant2);
    }

    byte[] bytes(String purpose, String scope, String text) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmac(purpose + "\n" + scope + "\n" + text);
    }
}
