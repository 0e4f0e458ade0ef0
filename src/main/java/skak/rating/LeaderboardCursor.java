package skak.rating;

import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.database.Cursor;

/** The last entry of a leaderboard's page. It carries the rank, so that a deep page need not count the players above it. */
record LeaderboardCursor(int rank, double rating, UUID player) {
    private static final Pattern TEXT =
            Pattern.compile("([0-9]{1,9})_([0-9a-f]{1,16})_(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})");

    static LeaderboardCursor parseOrStart(@Nullable String text) {
        if (text == null) {
            return new LeaderboardCursor(0, Double.MAX_VALUE, new UUID(0, 0));
        }
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw Cursor.unreadable();
        }
        return new LeaderboardCursor(
                Integer.parseInt(parts.group(1)),
                Double.longBitsToDouble(Long.parseUnsignedLong(parts.group(2), 16)),
                UUID.fromString(parts.group(3)));
    }

    String text() {
        return rank + "_" + Long.toHexString(Double.doubleToLongBits(rating)) + "_" + player;
    }
}
