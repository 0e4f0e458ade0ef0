package skak.store;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skak.game.Game;
import skak.game.Group;

/**
 * Word that a game has been created or has changed.
 *
 * @param feeds the ids under which several games are watched together, and this one with them
 */
public record Hint(UUID gameId, List<UUID> feeds) {

    public static Hint of(Game game) {
        Group group = game.origin().group();
        return new Hint(game.id(), group == null ? List.of() : List.of(group.id()));
    }

    public static Hint parse(String text) {
        List<UUID> ids = Stream.of(text.split(",")).map(UUID::fromString).toList();
        return new Hint(ids.get(0), ids.subList(1, ids.size()));
    }

    /** One word of at most 150 characters. */
    public String text() {
        return Stream.concat(Stream.of(gameId), feeds.stream())
                .map(UUID::toString)
                .collect(Collectors.joining(","));
    }
}
