package skak.game;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when a game is created and never changes.
 *
 * @param fingerprint a hash of the creating request, if it had an idempotency key, to tell a repeat from a reuse
 */
public record Origin(
        UUID id,
        Instant createdAt,
        String initialFen,
        DrawRules drawRules,
        @Nullable String fingerprint) {}
