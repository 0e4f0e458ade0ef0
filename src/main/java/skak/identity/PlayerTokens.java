package skak.identity;

import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Issues and reads players' tokens. A token contains its player's key, its number and a signature, so a forged token
 * can be rejected without a query. The signature alone grants nothing: the token must also match a stored hash.
 */
@Singleton
public class PlayerTokens {
    private static final String PREFIX = "skak_";
    private static final int RANDOM_BYTES = 32;
    private static final int SIGNATURE_BYTES = 8;
    private static final int CLAIM_BYTES = 2 * Long.BYTES + Integer.BYTES;
    private static final int SIGNED_BYTES = CLAIM_BYTES + RANDOM_BYTES;
    private static final int LENGTH = PREFIX.length() + 2 * (SIGNED_BYTES + SIGNATURE_BYTES);

    /** The player and token number that a token claims, before any verification. */
    public record Claim(UUID key, int number) {}

    private final Derivation derivation;

    PlayerTokens(Derivation derivation) {
        this.derivation = derivation;
    }

    public String random(Claim claim) {
        return sign(claim, Secrets.randomBytes(RANDOM_BYTES));
    }

    /** Returns a player's first token, which is the same each time that the creation is retried. */
    public String first(UUID key, String idempotencyKey) {
        return sign(new Claim(key, 1), derivation.bytes("player token", key.toString(), idempotencyKey));
    }

    /** Returns null if the text does not have the format of a player's token. */
    static @Nullable Claim read(String token) {
        if (token.length() != LENGTH || !token.startsWith(PREFIX)) {
            return null;
        }
        try {
            ByteBuffer bytes =
                    ByteBuffer.wrap(HexFormat.of().parseHex(token, PREFIX.length(), PREFIX.length() + 2 * CLAIM_BYTES));
            return new Claim(new UUID(bytes.getLong(), bytes.getLong()), bytes.getInt());
        } catch (IllegalArgumentException notHexadecimal) {
            return null;
        }
    }

    /** Returns the key of the player for whom the service issued this token, or null if it did not issue it. */
    public @Nullable UUID madeFor(String token) {
        Claim claim = read(token);
        return claim != null && isGenuine(token) ? claim.key() : null;
    }

    /** Whether this service issued a token that {@link #read} has accepted. The token may have been revoked since. */
    boolean isGenuine(String token) {
        int end = token.length() - 2 * SIGNATURE_BYTES;
        return Secrets.same(token.substring(end), signature(token.substring(0, end)));
    }

    private String sign(Claim claim, byte[] random) {
        ByteBuffer bytes = ByteBuffer.allocate(SIGNED_BYTES)
                .putLong(claim.key().getMostSignificantBits())
                .putLong(claim.key().getLeastSignificantBits())
                .putInt(claim.number())
                .put(random);
        String signed = PREFIX + HexFormat.of().formatHex(bytes.array());
        return signed + signature(signed);
    }

    private String signature(String signed) {
        return HexFormat.of().formatHex(derivation.bytes("signature", "", signed), 0, SIGNATURE_BYTES);
    }
}
