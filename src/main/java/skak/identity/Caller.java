package skak.identity;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.concurrent.Tenant;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Game;

/**
 * The sender of a request.
 *
 * @param address the network address that its requests are counted against
 * @param required the roles that its route requires. The engine checks them against each game that it reads for the
 *     caller
 */
public record Caller(
        @Nullable String credentialHash,
        @Nullable Partner partner,
        @Nullable SignedIn player,
        String address,
        List<CallerRole> required) {
    public static final Caller ANONYMOUS = new Caller(null, null, "");

    /** Creates a caller that has not been identified as a player. */
    public Caller(@Nullable String credentialHash, @Nullable Partner partner, String address) {
        this(credentialHash, partner, null, address, List.of());
    }

    Caller as(SignedIn known) {
        return new Caller(credentialHash, null, known, address, required);
    }

    public Caller requiring(CallerRole... roles) {
        return new Caller(credentialHash, partner, player, address, List.of(roles));
    }

    /**
     * Returns the caller with no required roles, for follow-up work after its roles have been checked, or where they do
     * not apply.
     */
    public Caller unrestricted() {
        return requiring();
    }

    /** Returns the caller with a seat's token instead of its own credential. A partner is returned unchanged. */
    public Caller withSeatToken(String hash) {
        return partner == null ? new Caller(hash, null, address) : this;
    }

    public @Nullable String partnerName() {
        return partner == null ? null : partner.name();
    }

    /** Returns the realm whose players and games this caller can see. */
    public String realm() {
        return player != null ? player.realm() : requireNonNullElse(partnerName(), Player.ANONYMOUS_REALM);
    }

    /**
     * Returns the tenant for fair queuing. Each partner is its own tenant, and other callers are grouped by address.
     */
    public Tenant tenant() {
        if (partner != null) {
            return Tenant.trusted("partner " + partner.name());
        }
        return player == null
                ? new Tenant(Tenant.Priority.PUBLIC, address)
                : Tenant.player(!player.realm().equals(Player.ANONYMOUS_REALM), address);
    }

    /** Like {@link #tenant}, for work on a game. A seat's token for that game counts as a player. */
    public Tenant tenantIn(Game game) {
        return findSeat(game) == null ? tenant() : Tenant.player(game.origin().owner() != null, address);
    }

    /**
     * Whether the credential is a partner's or a player's. A seat's token does not count, because only its game knows
     * it.
     */
    public boolean isKnown() {
        return partner != null || player != null;
    }

    public Partner requirePartner() {
        if (partner == null) {
            throw refusal(
                    "a partner key",
                    "This route is for partners. A player gets games by challenges, and lists them at /v1/me/games.");
        }
        return partner;
    }

    public SignedIn requirePlayer() {
        if (player == null) {
            throw refusal("a player's token", "Only a player may do this. Send its token, not a partner key.");
        }
        return player;
    }

    public void requireRolesIn(Game game) {
        for (CallerRole role : required) {
            role.checkIn(game, this);
        }
    }

    /** Returns the side that the caller plays. Refuses the request if it plays neither. */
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
