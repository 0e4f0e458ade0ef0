package skak.engine.batch;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.engine.store.Change;
import skak.game.Game;
import skak.game.clock.Moment;

/**
 * Copies of the games that this instance has just stored, which let a busy batch skip its read. A copy may be stale, so
 * a decision on it counts only if it is stored, because the write checks the game's version. Any other decision is made
 * again on the game's row.
 *
 * <p>The time and the outages come from a read that is a few milliseconds old. A game whose deadline is near is always
 * read, so the database's own clock decides every flag. Only the batch thread may use this class.
 */
final class RecentGames {
    private static final int MOST_GAMES = 4096;

    /** How long the time from a read may be reused. An instance that reads less often is idle enough to read every game. */
    private static final long READING_LASTS_NANOS = Duration.ofMillis(50).toNanos();

    private static final long LONGEST_GAP_NANOS = Duration.ofSeconds(1).toNanos();
    private static final Duration NEAR_DEADLINE = Duration.ofSeconds(1);

    /** A copy is used only after this instance has made this many changes in a row, as a shared game's copy is often stale. */
    private static final int TRUSTED_STREAK = 4;

    private record Copy(Game game, @Nullable Instant deadline, int streak) {}

    /** In the order in which they were stored. */
    private final Map<UUID, Copy> copies = new LinkedHashMap<>();

    private @Nullable Moment lastReading;
    private long askedNanos;
    private long answeredNanos;

    /**
     * Records the time of a read that was fit to judge by. The other arguments are from {@link System#nanoTime}, before
     * and after the query.
     */
    void read(Moment moment, long asked, long answered) {
        // After a gap, a failover may have replaced the database with one that has a different history.
        if (answered - answeredNanos > LONGEST_GAP_NANOS) {
            copies.clear();
        }
        lastReading = moment;
        askedNanos = asked;
        answeredNanos = answered;
    }

    /**
     * Estimates the database's time from the last read. The estimate is never ahead of the database. Returns null if
     * that read is too old.
     */
    @Nullable
    Moment moment(long nanos) {
        return lastReading == null || nanos - askedNanos > READING_LASTS_NANOS
                ? null
                : lastReading.at(
                        lastReading.now().plusNanos(nanos - answeredNanos).truncatedTo(ChronoUnit.MILLIS));
    }

    /** Returns the copy, or null if the game must be read. */
    @Nullable
    Game find(UUID id, Moment moment) {
        Copy copy = copies.get(id);
        boolean usable = copy != null
                && copy.streak() >= TRUSTED_STREAK
                && (copy.deadline() == null || moment.now().plus(NEAR_DEADLINE).isBefore(copy.deadline()));
        return usable ? requireNonNull(copy).game() : null;
    }

    void stored(Change change) {
        Game game = change.snapshot().game();
        Copy before = copies.remove(game.id());
        // A seat's token can be revoked together with its player's tokens, which does not change the game's version.
        if (game.isOver()
                || game.seats().white().playerToken() != null
                || game.seats().black().playerToken() != null) {
            return;
        }
        boolean follows = before != null && before.game().version() == change.readVersion();
        int streak = change.isCreation()
                ? TRUSTED_STREAK
                : follows ? requireNonNull(before).streak() + 1 : 1;
        copies.put(game.id(), new Copy(game, change.snapshot().deadline(), streak));
        if (copies.size() > MOST_GAMES) {
            copies.remove(copies.keySet().iterator().next());
        }
    }

    void forget(UUID id) {
        copies.remove(id);
    }
}
