package skak.game;

import org.jspecify.annotations.Nullable;

/**
 * One side's player. The token that plays for the seat is known only by its hash.
 *
 * @param nameIsFixed whether a partner set the name, which the player then cannot change
 * @param ref a partner's own id for the player
 * @param takings how often the seat has been taken, each time with a new token
 */
public record Seat(
        @Nullable String name,
        boolean nameIsFixed,
        @Nullable String ref,
        String tokenHash,
        int takings) {
    /** A player who gives no name keeps the one that the seat had. */
    public Seat takenBy(@Nullable String newName, String newTokenHash) {
        return new Seat(nameIsFixed || newName == null ? name : newName, nameIsFixed, ref, newTokenHash, takings + 1);
    }

    /** With a new token from the arbiter, who also lets it be taken afresh. */
    public Seat resetTo(String newTokenHash) {
        return new Seat(name, nameIsFixed, ref, newTokenHash, 0);
    }
}
