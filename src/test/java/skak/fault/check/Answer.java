package skak.fault.check;

import org.jspecify.annotations.Nullable;

/**
 * What a client was told.
 *
 * @param code of a problem document
 * @param tokens of a new game or player, as their JSON
 */
public record Answer(
        int status,
        @Nullable String code,
        @Nullable State game,
        @Nullable String tokens,
        @Nullable Challenge challenge) {
    /** With no challenge in it. */
    Answer(int status, @Nullable String code, @Nullable State game, @Nullable String tokens) {
        this(status, code, game, tokens, null);
    }

    public boolean acknowledges() {
        return status / 100 == 2;
    }

    public boolean refuses() {
        return status == 409;
    }

    /** A refusal that holds only for as long as the pause does. */
    public boolean holdsUp() {
        return refuses() && "paused".equals(code);
    }
}
