package skak.game;

import java.util.UUID;

/**
 * Games that are watched together, such as a round.
 *
 * @param id lets anybody watch all of them
 * @param name what their creator calls them
 */
public record Group(UUID id, String name) {
    public static final int MOST_GAMES = 1000;
}
