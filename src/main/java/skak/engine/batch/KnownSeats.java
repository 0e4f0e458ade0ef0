package skak.engine.batch;

import jakarta.inject.Singleton;
import java.util.UUID;
import skak.chess.Color;
import skak.concurrent.Tenant;
import skak.game.Game;
import skak.game.Seat;
import skak.identity.Caller;
import skak.identity.SignedIn;

/**
 * Remembers the seats of the games that this instance has read recently, to tell a player from a flood without a query.
 * It affects only who is served first, and never who may move, so it may forget a seat or even be wrong.
 */
@Singleton
public class KnownSeats {
    private static final int SLOT_BITS = 20;

    /** A slot holds part of a seat's fingerprint, plus 1 if the game is a partner's. A new seat overwrites the slot. */
    private final int[] slots = new int[1 << SLOT_BITS];

    /** Whether the caller's token is known to hold a seat of this game. */
    public boolean isPlayer(UUID gameId, Caller caller) {
        return tenantOf(gameId, caller, "").priority().isPlayer();
    }

    /** @param kind keeps one kind of request from crowding out the other requests of the same address */
    Tenant tenantOf(UUID gameId, Caller caller, String kind) {
        String hash = caller.credentialHash();
        if (caller.partner() != null) {
            return caller.tenant();
        } else if (hash == null) {
            return new Tenant(Tenant.Priority.PUBLIC, caller.address() + kind);
        }
        SignedIn player = caller.player();
        long print = fingerprint(gameId, player == null ? hash : player.key());
        // If the slot holds this seat, the XOR leaves the 0 or 1 that `remember` added.
        return switch (slots[slot(print)] ^ mark(print)) {
            case 0 -> Tenant.player(false, caller.address());
            case 1 -> Tenant.player(true, caller.address());
            default -> new Tenant(Tenant.Priority.UNPROVEN, caller.address() + kind);
        };
    }

    void remember(Game game) {
        for (Color color : Color.values()) {
            Seat seat = game.seats().get(color);
            if (!seat.tokenHash().isEmpty()) {
                remember(game, seat.tokenHash());
            }
            if (seat.player() != null) {
                remember(game, seat.player());
            }
        }
    }

    private void remember(Game game, Object holder) {
        long print = fingerprint(game.id(), holder);
        slots[slot(print)] = mark(print) + (game.origin().owner() == null ? 0 : 1);
    }

    /** The holder is a token's hash, or a player's key. */
    private static long fingerprint(UUID gameId, Object holder) {
        return (gameId.getMostSignificantBits() * 31 + gameId.getLeastSignificantBits() + holder.hashCode())
                * 0x9E3779B97F4A7C15L;
    }

    private static int slot(long print) {
        return (int) (print >>> (Long.SIZE - SLOT_BITS));
    }

    /** Returns an even number that is never zero, because zero marks an empty slot. */
    private static int mark(long print) {
        return (int) print << 2 | 2;
    }
}
