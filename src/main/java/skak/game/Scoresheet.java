package skak.game;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves of a game that stand, with no more than a PGN says of them. */
public record Scoresheet(Game game, List<Entry> moves) {

    /** A move, and the total that its side had left after it; null in a game with no total. */
    public record Entry(String san, @Nullable Duration left) {}
}
