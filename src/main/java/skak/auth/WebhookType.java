package skak.auth;

import java.util.Optional;
import java.util.stream.Stream;
import skak.game.Words;

/** The messages that a partner can be sent. */
public enum WebhookType {
    GAME_STARTED,
    GAME_MOVED,
    GAME_DRAW_OFFERED,
    GAME_TAKEBACK_OFFERED,
    GAME_FINISHED,
    CHALLENGE_CREATED;

    private final String word = Words.of(this).replaceFirst("_", ".");

    public static Optional<WebhookType> named(String word) {
        return Stream.of(values()).filter(type -> type.word.equals(word)).findFirst();
    }

    /** As settings, messages and the outbox have it: {@code game.draw_offered}. */
    public String word() {
        return word;
    }
}
