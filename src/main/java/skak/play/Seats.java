package skak.play;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.access.Caller;
import skak.access.Secrets;
import skak.chess.Color;
import skak.game.Command;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.command.TakeSeat;
import skak.play.desk.Desk;
import skak.play.desk.Urgency;

/** Hands a seat over to the player who was invited to it. */
@Singleton
public class Seats {
    /** A null token asks for a random one. */
    public record Wish(@Nullable String name, @Nullable String token) {}

    public record Taken(Snapshot snapshot, Color color, String token) {}

    private final Desk desk;

    Seats(Desk desk) {
        this.desk = desk;
    }

    public CompletableFuture<Taken> take(UUID id, Caller caller, Supplier<Wish> request) {
        Wish wish;
        try {
            wish = request.get();
        } catch (RefusedException badRequest) {
            // A missing game and a bad credential are reported first.
            return desk.look(id).thenApply(snapshot -> {
                caller.seat(snapshot.game());
                throw badRequest;
            });
        }
        String token = wish.token() == null ? Secrets.newToken() : wish.token();
        // A token that already holds a seat is its own credential: this is a retry, whose bearer no longer works.
        Command command = (game, moment) -> Secrets.seatOf(token, game) != null
                ? Ruling.unchanged(game)
                : new TakeSeat(caller.seat(game), wish.name(), Secrets.hash(token)).applyTo(game, moment);
        return desk.submit(id, Urgency.PLAY, command)
                .thenApply(
                        snapshot -> new Taken(snapshot, requireNonNull(Secrets.seatOf(token, snapshot.game())), token));
    }
}
