package skak.auth;

import java.util.UUID;
import skak.chess.ByColor;
import skak.game.Words;

/** A new game's id, and the tokens of its seats. */
public record GameKeys(UUID id, ByColor<String> tokens) {

    public static GameKeys random() {
        return new GameKeys(UUID.randomUUID(), ByColor.of(color -> Secrets.newToken()));
    }

    /** The same keys for the same idempotency key of the same caller. */
    public static GameKeys derived(Derivation derive, String scope, String idempotencyKey) {
        return new GameKeys(
                derive.id("id", scope, idempotencyKey),
                ByColor.of(color -> Secrets.encode(derive.bytes(Words.of(color), scope, idempotencyKey))));
    }

    @Override
    public String toString() {
        return "GameKeys[secret]";
    }
}
