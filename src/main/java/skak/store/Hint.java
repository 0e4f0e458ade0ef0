package skak.store;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.game.Game;
import skak.game.Group;
import skak.player.Challenge;

/**
 * Word that a game or a challenge has been created or has changed.
 *
 * @param feeds the ids of the group and the players under which it is watched too
 */
public record Hint(boolean ofChallenge, UUID id, List<UUID> feeds) {
    private static final String CHALLENGE = "?";

    public static Hint of(Game game) {
        Group group = game.origin().group();
        return new Hint(
                false,
                game.id(),
                present(
                        group == null ? null : group.id(),
                        game.seats().white().player(),
                        game.seats().black().player()));
    }

    public static Hint of(Challenge challenge) {
        return new Hint(true, challenge.id(), challenge.parties());
    }

    static Hint parse(String text) {
        List<UUID> ids = Stream.of(text.replace(CHALLENGE, "").split(","))
                .map(UUID::fromString)
                .toList();
        return new Hint(text.startsWith(CHALLENGE), ids.get(0), ids.subList(1, ids.size()));
    }

    /** One word of under 150 characters. */
    String text() {
        return Stream.concat(Stream.of(id), feeds.stream())
                .map(UUID::toString)
                .collect(Collectors.joining(",", ofChallenge ? CHALLENGE : "", ""));
    }

    /** A plain loop, as the batch thread runs it for every move. */
    private static List<UUID> present(@Nullable UUID... ids) {
        List<UUID> present = new ArrayList<>();
        for (UUID id : ids) {
            if (id != null) {
                present.add(id);
            }
        }
        return List.copyOf(present);
    }
}
