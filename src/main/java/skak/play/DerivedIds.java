package skak.play;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.UUID;
import skak.auth.Caller;
import skak.auth.Derivation;
import skak.auth.GameKeys;
import skak.auth.PlayerTokens;
import skak.auth.SignedIn;
import skak.error.RequestException;
import skak.game.Group;
import skak.store.service.ServiceRepository;

/** What follows from a text that a caller chose. It goes by a partner's name, so it outlasts a change of its key. */
@Startup
@Singleton
public class DerivedIds {
    /** An anonymous caller's text is all that guards what is derived from it. */
    private static final int SHORTEST_ANONYMOUS_TEXT = 32;

    private final Derivation derivation;

    DerivedIds(ServiceRepository service) {
        this.derivation = new Derivation(service.secret());
    }

    public PlayerTokens playerTokens() {
        return new PlayerTokens(derivation);
    }

    /** What finds the player that an idempotency key has created. */
    public UUID playerCreation(Caller caller, String idempotencyKey) {
        return derivation.id(
                "player",
                scope(caller, idempotencyKey, "Whoever knows this Idempotency-Key gets the player's token"),
                idempotencyKey);
    }

    public UUID challengeId(SignedIn maker, String idempotencyKey) {
        return derivation.id("challenge", maker.key().toString(), idempotencyKey);
    }

    GameKeys gameKeys(Caller caller, String idempotencyKey) {
        String scope = scope(caller, idempotencyKey, "Whoever knows this Idempotency-Key gets the game's tokens");
        return GameKeys.derived(derivation, scope, idempotencyKey);
    }

    Group group(Caller caller, String name) {
        String scope = scope(caller, name, "With no partner key, whoever knows this `group` can add games to it");
        return new Group(derivation.id("group", scope, name), name);
    }

    private static String scope(Caller caller, String text, String risk) {
        if (caller.partner() == null && text.codePointCount(0, text.length()) < SHORTEST_ANONYMOUS_TEXT) {
            throw RequestException.invalid(
                    risk + ", so it needs " + SHORTEST_ANONYMOUS_TEXT + " characters or more. A random UUID will do.");
        }
        return caller.realm();
    }
}
