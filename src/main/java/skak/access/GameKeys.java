package skak.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import skak.chess.ByColor;
import skak.game.Words;

/** A new game's id, and the tokens of its seats. */
public record GameKeys(UUID id, ByColor<String> tokens) {
    private static final String HMAC = "HmacSHA256";

    public static GameKeys random() {
        return new GameKeys(UUID.randomUUID(), ByColor.of(color -> Secrets.newToken()));
    }

    /**
     * The same keys for the same idempotency key, so that a repeated creation needs no table of keys and no stored
     * token. Stored games depend on this derivation: it must never change.
     *
     * @param scope whose key it is
     */
    public static GameKeys derived(byte[] secret, String scope, String idempotencyKey) {
        String subject = "\n" + scope + "\n" + idempotencyKey;
        ByteBuffer id = ByteBuffer.wrap(sign(secret, "id" + subject));
        long version4 = (id.getLong() & ~0xF000L) | 0x4000L;
        long variant2 = (id.getLong() >>> 2) | Long.MIN_VALUE;
        return new GameKeys(
                new UUID(version4, variant2),
                ByColor.of(color -> Secrets.encode(sign(secret, Words.of(color) + subject))));
    }

    private static byte[] sign(byte[] secret, String text) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(secret, HMAC));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has " + HMAC, missing);
        }
    }

    @Override
    public String toString() {
        return "GameKeys[secret]";
    }
}
