package skak.player;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;

/**
 * An offer of a game. It closes once, and gives at most one game.
 *
 * @param from null once that player has been deleted
 * @param to whom it is addressed to or, once accepted, who accepted it
 * @param drawnColor the challenger's, unless it is paired with a seek that asks for the same
 */
public record Challenge(
        UUID id,
        String realm,
        @Nullable Player from,
        @Nullable Player to,
        ColorWish color,
        Color drawnColor,
        boolean listed,
        Terms terms,
        @Nullable UUID rematchOf,
        Status status,
        @Nullable UUID gameId,
        @Nullable String declineReason,
        Instant createdAt,
        Instant expiresAt) {

    public enum Status {
        PENDING,
        ACCEPTED,
        DECLINED,
        CANCELLED,
        EXPIRED
    }

    public boolean isPending() {
        return status == Status.PENDING;
    }

    /** The keys of its players. */
    public List<UUID> parties() {
        return Stream.of(from, to).filter(Objects::nonNull).map(Player::key).toList();
    }
}
