package skak.fault.check;

import org.jspecify.annotations.Nullable;

/**
 * What a client asked for.
 *
 * @param seat that asks, or that is granted time; in the lobby, the player's id
 * @param seen the game as the client had last been shown it, whose ply is the request's {@code expectedPly}
 */
public record Request(
        Kind kind, @Nullable String seat, @Nullable String uci, Seen seen) {
    public enum Kind {
        CREATE,
        READ,
        MOVE,
        OFFER,
        ACCEPT,
        RESIGN,
        PAUSE,
        RESUME,
        GRANT,
        OFFER_TAKEBACK,
        TAKE_BACK,
        SIGN_UP,
        CHALLENGE,
        READ_CHALLENGE,
        ACCEPT_CHALLENGE,
        CANCEL_CHALLENGE;

        public boolean isAboutAChallenge() {
            return this == CHALLENGE || this == READ_CHALLENGE || this == ACCEPT_CHALLENGE || this == CANCEL_CHALLENGE;
        }

        public boolean isAboutAGame() {
            return this != SIGN_UP && !isAboutAChallenge();
        }
    }

    public record Seen(int version, int ply) {
        public static final Seen NOTHING = new Seen(0, 0);
    }
}
