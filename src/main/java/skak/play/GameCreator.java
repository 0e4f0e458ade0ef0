package skak.play;

import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.GameKeys;
import skak.auth.Partner;
import skak.auth.Secrets;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.chess.Fen;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Group;
import skak.game.Origin;
import skak.game.Owner;
import skak.game.Referee;
import skak.game.Seat;
import skak.game.Snapshot;
import skak.play.batch.CommandQueue;

/** Creates games, at most once for an idempotency key. */
@Startup
@Singleton
public class GameCreator {

    public record Created(Snapshot snapshot, ByColor<String> firstTokens) {
        /** Null once the seat has another. */
        public @Nullable String token(Color color) {
            String first = firstTokens.get(color);
            return snapshot.game().seats().get(color).tokenHash().equals(Secrets.hash(first)) ? first : null;
        }
    }

    private final CommandQueue commands;
    private final Positions positions;
    private final DerivedIds derived;

    GameCreator(CommandQueue commands, Positions positions, DerivedIds derived) {
        this.commands = commands;
        this.positions = positions;
        this.derived = derived;
    }

    /** With no partner the game is anonymous. */
    public Uni<Created> create(Caller caller, GameSettings settings, @Nullable String idempotencyKey) {
        GameKeys keys = idempotencyKey == null ? GameKeys.random() : derived.gameKeys(caller, idempotencyKey);
        String fingerprint = idempotencyKey == null ? null : settings.fingerprint();
        Group group = settings.group() == null ? null : derived.group(caller, settings.group());
        Partner partner = caller.partner();
        Owner owner = partner == null ? null : new Owner(partner.name(), settings.metadata());
        ByColor<Seat> seats = ByColor.of(color ->
                seat(settings.players().get(color), partner, keys.tokens().get(color)));
        return positions
                .open(settings)
                .chain(opening -> {
                    Function<Instant, Origin> origin = now -> new Origin(
                            keys.id(),
                            now,
                            settings.variant(),
                            Fen.write(opening.start()),
                            opening.moves().size(),
                            settings.rules(),
                            settings.tags(),
                            group,
                            owner,
                            fingerprint);
                    return commands.open(
                            keys.id(),
                            caller,
                            opening.moves().size(),
                            now -> Referee.open(origin.apply(now), opening, settings.timeControl(), seats));
                })
                .map(snapshot -> {
                    if (!Objects.equals(fingerprint, snapshot.game().origin().fingerprint())) {
                        throw new RequestException(
                                ErrorCode.IDEMPOTENCY_KEY_REUSED,
                                "This Idempotency-Key created a game with other settings. Use a new key for a new game.");
                    }
                    return new Created(snapshot, keys.tokens());
                });
    }

    private static Seat seat(GameSettings.Player player, @Nullable Partner partner, String token) {
        boolean nameIsFixed = partner != null && player.name() != null;
        return new Seat(player.name(), nameIsFixed, player.ref(), Secrets.hash(token), 0);
    }
}
