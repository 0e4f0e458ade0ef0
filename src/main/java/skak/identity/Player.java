package skak.identity;

import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.game.Seat;

/**
 * A registered player, who plays many games with one token.
 *
 * @param key the internal id, which is never shown and never reused
 * @param realm the name of the partner that the player belongs to
 * @param id the public id, which becomes free again when the player is deleted
 * @param rating the rating that its partner gave it
 * @param managed whether only its partner may change or delete it
 * @param ratings the ratings that it has earned, as JSON that only the ratings feature reads
 * @param readAt the database's time when its row was read
 */
public record Player(
        UUID key,
        String realm,
        String id,
        @Nullable String name,
        boolean bot,
        @Nullable Integer rating,
        boolean online,
        Instant createdAt,
        boolean managed,
        boolean suspended,
        @Nullable String ratings,
        Instant readAt) {
    /** The realm of the players that belong to no partner. */
    public static final String ANONYMOUS_REALM = "";

    public static final String ID = "^[A-Za-z0-9_-]{2,64}$";

    public static final String BAD_ID = "must be 2 to 64 ASCII letters, digits, _ or -";
    public static final int MOST_ACTIVE_GAMES = 200;

    /**
     * Returns a seat with no token yet. An anonymous player may rename the seat by taking it, but a partner's player
     * may not.
     */
    public Seat toSeat() {
        return new Seat(name, !realm.equals(ANONYMOUS_REALM), id, "", key);
    }

    /** Returns the id in lower case. An invalid id is returned unchanged, so that validation can refuse it. */
    public static @Nullable String canonicalId(@Nullable String id) {
        return id != null && id.matches(ID) ? id.toLowerCase(Locale.ROOT) : id;
    }
}
