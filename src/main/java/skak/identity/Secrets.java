package skak.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Game;

/** Makes and compares credentials. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int TOKEN_BYTES = 32;

    private Secrets() {}

    public static String newToken() {
        return encode(randomBytes(TOKEN_BYTES));
    }

    public static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** A fast, unsalted hash is enough: credentials are long and random, unlike passwords. */
    public static String hash(String secret) {
        return encode(DigestUtils.sha256(secret));
    }

    /** Returns the side whose seat has the token with this hash, or null. */
    public static @Nullable Color seatWithHash(String hash, Game game) {
        for (Color color : Color.values()) {
            if (same(hash, game.seats().get(color).tokenHash())) {
                return color;
            }
        }
        return null;
    }

    /** Compares two hashes in constant time. */
    public static boolean same(String hash, String other) {
        return MessageDigest.isEqual(hash.getBytes(UTF_8), other.getBytes(UTF_8));
    }

    static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
