package skak.auth;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Actor;
import skak.game.Game;
import skak.game.Origin;
import skak.player.Player;

/**
 * Whoever sent a request. Each method here gives what the caller may act as, or refuses it.
 *
 * @param address the network that its requests are counted against
 */
public record Caller(
        @Nullable String credentialHash,
        @Nullable Partner partner,
        @Nullable SignedIn player,
        String address) {

    public static final Caller ANONYMOUS = new Caller(null, null, "");

    /** One that is not, or not yet, known as a player. */
    public Caller(@Nullable String credentialHash, @Nullable Partner partner, String address) {
        this(credentialHash, partner, null, address);
    }

    public Caller as(SignedIn known) {
        return new Caller(credentialHash, null, known, address);
    }

    public @Nullable String partnerName() {
        return partner == null ? null : partner.name();
    }

    /** Where its work waits among others': a partner has a lane of its own, and anybody else shares its address's. */
    public String lane() {
        return partner == null ? address : "partner " + partner.name();
    }

    /** Whose players and challenges exist for it. */
    public String realm() {
        return player != null ? player.realm() : requireNonNullElse(partnerName(), Player.ANONYMOUS_REALM);
    }

    /** Whether its credential is a partner's or a player's. A seat's token is known only to its game. */
    private boolean isKnown() {
        return partner != null || player != null;
    }

    public Partner requirePartner() {
        if (partner == null) {
            throw refusal("a partner key", "A player's token cannot do this. A player gets a game by a challenge.");
        }
        return partner;
    }

    public SignedIn requirePlayer() {
        if (player == null) {
            throw refusal("a player's token", "Only a player may do this. Send its token, not a partner key.");
        }
        return player;
    }

    public void requireKnown() {
        if (!isKnown()) {
            throw unauthorized("a player's token or a partner key");
        }
    }

    public Color seat(Game game) {
        Color color = findSeat(game);
        if (color == null) {
            throw refusal(
                    "a present token of this game's seats or players",
                    partner == null
                            ? "Only a player of this game may do this."
                            : "Only a player may do this. Send a seat's token, not a partner key.");
        }
        return color;
    }

    public Actor owner(Game game) {
        if (game.origin().isOwnedBy(partnerName())) {
            return Actor.PARTNER;
        }
        throw isKnown() || findSeat(game) != null
                ? RequestException.forbidden("Only the partner that created a game may do this.")
                : unauthorized("the key of the partner that created this game");
    }

    /** Only the partner may abort a game that it created, so that a player cannot walk out of a pairing. */
    public Actor aborter(Game game) {
        Origin origin = game.origin();
        boolean byPlayer = origin.owner() == null || (origin.rules().byChallenge() && partner == null);
        return byPlayer ? Actor.of(seat(game)) : owner(game);
    }

    public @Nullable Color findSeat(Game game) {
        if (player != null) {
            return game.seatOf(player.key());
        }
        return credentialHash == null ? null : Secrets.seatWithHash(credentialHash, game);
    }

    public RequestException unauthorized(String needed) {
        return new RequestException(
                ErrorCode.UNAUTHORIZED,
                (credentialHash == null ? "" : "This credential is not known here. ") + "Send " + needed
                        + " in the header 'Authorization: Bearer …'.");
    }

    private RequestException refusal(String needed, String ifKnown) {
        return isKnown() ? RequestException.forbidden(ifKnown) : unauthorized(needed);
    }
}
