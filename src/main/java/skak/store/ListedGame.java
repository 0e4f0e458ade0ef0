package skak.store;

import java.time.Instant;
import java.util.Comparator;
import java.util.UUID;

/** A game's place in its partner's list. The natural order is the list's: newest first, as PostgreSQL sorts it. */
public record ListedGame(Instant createdAt, UUID id) implements Comparable<ListedGame> {
    private static final Comparator<ListedGame> NEWEST_FIRST = Comparator.comparing(ListedGame::createdAt)
            .thenComparing(game -> game.id().toString())
            .reversed();

    @Override
    public int compareTo(ListedGame other) {
        return NEWEST_FIRST.compare(this, other);
    }
}
