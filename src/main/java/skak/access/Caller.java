package skak.access;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;

/** Whoever sent a request, known by the hash of its bearer credential. */
public record Caller(@Nullable String credentialHash) {
    public static Caller bearing(@Nullable String credential) {
        return new Caller(credential == null ? null : Secrets.hash(credential));
    }

    /** The caller's seat. A caller with none is refused. */
    public Color seat(Game game) {
        Color color = credentialHash == null ? null : Secrets.seatWithHash(credentialHash, game);
        if (color == null) {
            throw new RefusedException(
                    Refusal.Code.UNAUTHORIZED,
                    credentialHash == null
                            ? "Send your seat's token in the header 'Authorization: Bearer TOKEN'."
                            : "This token holds no seat of this game. Use one of the game's present tokens.");
        }
        return color;
    }
}
