package skak.game;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One side's player. The token that plays for the seat is known only by its hash.
 *
 * @param nameIsFixed whether taking the seat leaves the name as it is, as it is a partner's to set
 * @param ref a partner's own id for the player; with a {@code player}, its id
 * @param tokenHash empty in a player's seat, until it is taken or reset
 * @param takings how often the seat has been taken, each time with a new token
 * @param player the key of the player whose own tokens play for the seat
 */
public record Seat(
        @Nullable String name,
        boolean nameIsFixed,
        @Nullable String ref,
        String tokenHash,
        int takings,
        @Nullable UUID player) {

    public @Nullable String playerId() {
        return player == null ? null : ref;
    }

    /** A player who gives no name keeps the one that the seat had. */
    public Seat takenBy(@Nullable String newName, String newTokenHash) {
        return new Seat(
                nameIsFixed || newName == null ? name : newName, nameIsFixed, ref, newTokenHash, takings + 1, player);
    }

    /** With a new token from the arbiter, who also lets it be taken afresh. */
    public Seat resetTo(String newTokenHash) {
        return new Seat(name, nameIsFixed, ref, newTokenHash, 0, player);
    }
}
