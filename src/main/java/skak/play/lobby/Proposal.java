package skak.play.lobby;

import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.auth.Secrets;
import skak.play.GameSettings;
import skak.player.ColorWish;
import skak.player.Terms;

/**
 * What a challenger asked for, with the defaults filled in.
 *
 * @param to a player's id
 * @param rematchOf if it is given, that game decides the opponent, the colour and the terms
 */
public record Proposal(
        @Nullable String to,
        ColorWish color,
        boolean listed,
        Duration lifetime,
        @Nullable UUID rematchOf,
        Terms terms) {

    String fingerprint() {
        return Secrets.hash(String.join(
                " ",
                to == null ? "" : to,
                color.name(),
                String.valueOf(listed),
                lifetime.toString(),
                String.valueOf(rematchOf),
                GameSettings.of(terms).fingerprint()));
    }
}
