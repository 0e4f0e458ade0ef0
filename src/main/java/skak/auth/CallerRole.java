package skak.auth;

import skak.game.Game;

/** Whom a route is for. */
public enum CallerRole {
    /** A partner, or a caller with no credential where anonymous games are on. */
    CREATOR,
    PARTNER,
    /** A partner or a player, or a caller with no credential where anonymous games are on. */
    MEMBER,
    /** A partner or a player. */
    KNOWN,
    PLAYER,
    /** A player of the game. */
    SEAT,
    /** The partner that created the game. */
    OWNER,
    /** That partner, or a player if the game is anonymous or was made by a challenge. */
    ABORTER;

    /** Refuses a caller that lacks this role in the game. The others need no game to be judged. */
    public void check(Caller caller, Game game) {
        switch (this) {
            case SEAT -> caller.seat(game);
            case OWNER -> caller.owner(game);
            case ABORTER -> caller.aborter(game);
            default -> {}
        }
    }
}
