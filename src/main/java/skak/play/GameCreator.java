package skak.play;

import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.GameKeys;
import skak.auth.Partner;
import skak.auth.Secrets;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.error.RequestException;
import skak.game.Group;
import skak.game.Owner;
import skak.game.Seat;
import skak.game.Snapshot;
import skak.play.batch.CommandQueue;
import skak.play.lobby.Seating;

/** Creates games, at most once for an idempotency key. */
@Startup
@Singleton
public class GameCreator {

    public record Created(Snapshot snapshot, ByColor<String> firstTokens) {
        /** Null for a player's seat, and once the seat has another. */
        public @Nullable String token(Color color) {
            String first = firstTokens.get(color);
            return snapshot.game().seats().get(color).tokenHash().equals(Secrets.hash(first)) ? first : null;
        }
    }

    private final CommandQueue commands;
    private final Positions positions;
    private final DerivedIds derived;
    private final Seating seating;

    GameCreator(CommandQueue commands, Positions positions, DerivedIds derived, Seating seating) {
        this.commands = commands;
        this.positions = positions;
        this.derived = derived;
        this.seating = seating;
    }

    /** With no partner the game is anonymous. */
    public Uni<Created> create(Caller caller, GameSettings settings, @Nullable String idempotencyKey) {
        GameKeys keys = idempotencyKey == null ? GameKeys.random() : derived.gameKeys(caller, idempotencyKey);
        String fingerprint = idempotencyKey == null ? null : settings.fingerprint();
        Group group = settings.group() == null ? null : derived.group(caller, settings.group());
        Partner partner = caller.partner();
        Owner owner = partner == null ? null : new Owner(partner.name(), settings.metadata());
        ByColor<Seat> seats = ByColor.of(color ->
                seat(settings.sides().get(color), partner, keys.tokens().get(color)));
        return positions
                .open(settings)
                .chain(opening -> {
                    NewGame game = new NewGame(keys.id(), settings, opening, seats, owner, group, fingerprint);
                    boolean seatsPlayers = settings.sides().white().player() != null
                            || settings.sides().black().player() != null;
                    return seatsPlayers
                            ? seating.create(game, caller)
                            : commands.open(game.id(), caller, opening.moves().size(), game::open);
                })
                .map(snapshot -> {
                    if (!Objects.equals(fingerprint, snapshot.game().origin().fingerprint())) {
                        throw RequestException.keyReused("game");
                    }
                    return new Created(snapshot, keys.tokens());
                });
    }

    private static Seat seat(GameSettings.Side player, @Nullable Partner partner, String token) {
        boolean nameIsFixed = partner != null && player.name() != null;
        return new Seat(player.name(), nameIsFixed, player.ref(), Secrets.hash(token), 0, null);
    }
}
