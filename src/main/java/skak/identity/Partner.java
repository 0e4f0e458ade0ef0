package skak.identity;

import java.net.URI;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An integration partner, as the operator configured it.
 *
 * @param name in lower case; stored with each of the partner's games
 */
public record Partner(
        String name, List<String> keyHashes, @Nullable Webhook webhook) {
    /** The URL may contain a secret too, so neither it nor the secret is ever printed. */
    public record Webhook(URI url, String secret, Set<String> events) {
        @Override
        public String toString() {
            return "Webhook[secret]";
        }
    }
}
