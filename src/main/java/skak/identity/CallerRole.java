package skak.identity;

import skak.error.RequestException;
import skak.game.Game;
import skak.game.Origin;

/** The kinds of caller that a route can require. */
public enum CallerRole {
    /** Any caller, even one whose credential is unknown. */
    ANYBODY,
    /** A partner, or a caller with no credential if anonymous games are allowed. */
    CREATOR,
    PARTNER,
    /** A partner or a player, or a caller with no credential if anonymous games are allowed. */
    MEMBER,
    /** A partner or a player. */
    KNOWN,
    PLAYER,
    /** Anybody who sends a credential. The route finds out whose it is. */
    BEARER,
    /** A player of the game. */
    SEAT,
    /** The partner that created the game. */
    OWNER,
    /**
     * The game's partner, or a player if the game lets its players abort it. Anonymous games do, except in tournaments.
     */
    ABORTER;

    /**
     * Refuses a caller that lacks this role, as far as that can be checked without a game. A wrong key never counts as
     * a missing one.
     */
    public void check(Caller caller, boolean anonymousGames) {
        boolean anonymous = anonymousGames && caller.credentialHash() == null;
        if (this == PARTNER || (this == CREATOR && !anonymous)) {
            caller.requirePartner();
        } else if (this == BEARER && caller.credentialHash() == null) {
            throw caller.unauthorized("a token or a partner key");
        } else if (this == PLAYER) {
            caller.requirePlayer();
        } else if ((this == KNOWN || (this == MEMBER && !anonymous)) && !caller.isKnown()) {
            throw caller.unauthorized("a player's token or a partner key");
        }
    }

    /** Refuses a caller that lacks this role in the game. */
    void checkIn(Game game, Caller caller) {
        Origin origin = game.origin();
        // In all other games only the partner may abort, so that a player cannot walk out of a pairing.
        boolean abortsAsPlayer = origin.owner() == null
                ? origin.tournament() == null
                : origin.rules().playersMayAbort() && caller.partner() == null;
        if (this == SEAT || (this == ABORTER && abortsAsPlayer)) {
            caller.seat(game);
        } else if ((this == OWNER || this == ABORTER) && !origin.isOwnedBy(caller.partnerName())) {
            throw caller.isKnown() || caller.findSeat(game) != null
                    ? RequestException.forbidden(
                            origin.owner() == null && this == ABORTER
                                    ? "A tournament's game cannot be aborted. Resign instead."
                                    : "Only the partner that created a game may do this.")
                    : caller.unauthorized("the key of the partner that created this game");
        }
    }
}
