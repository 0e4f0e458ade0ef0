package skak.play;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import skak.access.GameKeys;
import skak.access.Secrets;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Position;
import skak.game.Origin;
import skak.game.Referee;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Seat;
import skak.game.Snapshot;
import skak.play.desk.Desk;
import skak.store.ServiceRepository;

/** Creates games, at most once for an idempotency key. */
@Startup
@Singleton
public class GameCreator {
    /** An anonymous caller's key is all that guards its game's tokens. */
    private static final int SHORTEST_ANONYMOUS_KEY = 32;

    public record Created(Snapshot snapshot, ByColor<String> firstTokens) {
        /** Null once the seat has been taken. */
        public @Nullable String token(Color color) {
            return snapshot.game().seats().get(color).takings() == 0 ? firstTokens.get(color) : null;
        }
    }

    private final Desk desk;
    private final byte[] secret;

    GameCreator(Desk desk, ServiceRepository service) {
        this.desk = desk;
        this.secret = service.secret();
    }

    public CompletableFuture<Created> create(GameSettings settings, @Nullable String idempotencyKey) {
        GameKeys keys = idempotencyKey == null ? GameKeys.random() : derive(idempotencyKey);
        String fingerprint = idempotencyKey == null ? null : settings.fingerprint();
        Position start = settings.start();
        ByColor<Seat> seats = ByColor.of(color -> new Seat(
                settings.players().get(color).name(), Secrets.hash(keys.tokens().get(color)), 0));
        return desk.open(keys.id(), now -> {
                    Origin origin = new Origin(keys.id(), now, Fen.write(start), settings.drawRules(), fingerprint);
                    return Referee.open(origin, start, settings.timeControl(), seats);
                })
                .thenApply(snapshot -> {
                    if (!Objects.equals(fingerprint, snapshot.game().origin().fingerprint())) {
                        throw new RefusedException(
                                Refusal.Code.IDEMPOTENCY_KEY_REUSED,
                                "This Idempotency-Key created a game with other settings. Use a new key for a new game.");
                    }
                    return new Created(snapshot, keys.tokens());
                });
    }

    private GameKeys derive(String idempotencyKey) {
        if (idempotencyKey.length() < SHORTEST_ANONYMOUS_KEY) {
            throw RefusedException.invalid("Whoever knows this Idempotency-Key gets the game's tokens, so it needs "
                    + SHORTEST_ANONYMOUS_KEY + " characters or more. A random UUID will do.");
        }
        return GameKeys.derived(secret, "", idempotencyKey);
    }
}
