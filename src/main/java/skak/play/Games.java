package skak.play;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.Secrets;
import skak.chess.Color;
import skak.error.RequestException;
import skak.game.Command;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Rewind;
import skak.game.Snapshot;
import skak.game.command.PlayMove;
import skak.game.command.TakeSeat;
import skak.game.command.UnlessTakenBack;
import skak.play.batch.CommandQueue;

/** What a caller can do to a game that exists. */
@Singleton
public class Games {
    /** How often a takeback is tried again if other events keep coming between. */
    private static final int REWINDS = 3;

    public record SeatTaking(Snapshot snapshot, Color color, String token) {}

    private final CommandQueue commands;
    private final GameHistory history;
    private final DeadPositions deadPositions;
    private final GameMetrics metrics;

    Games(CommandQueue commands, GameHistory history, DeadPositions deadPositions, GameMetrics metrics) {
        this.commands = commands;
        this.history = history;
        this.deadPositions = deadPositions;
        this.metrics = metrics;
    }

    public Uni<Snapshot> look(UUID id, Caller caller) {
        return commands.look(id, caller);
    }

    /** Runs a command for a caller that has a role in the game, such as {@link Caller#seat}. */
    public <R> Uni<Snapshot> as(
            UUID id, Caller caller, BiFunction<Caller, Game, R> role, Function<R, ? extends Command> command) {
        return commands.submit(id, caller, game -> command.apply(role.apply(caller, game)));
    }

    /** Runs a player's command, unless a move has been taken back since the version that it saw. */
    public Uni<Snapshot> asSeat(
            UUID id, Caller caller, @Nullable Integer seenVersion, Function<Color, ? extends Command> command) {
        return as(id, caller, Caller::seat, color -> new UnlessTakenBack(seenVersion, command.apply(color)));
    }

    /** Runs a command that may take a move back. If it comes to that, the history is read and it is run again. */
    public Uni<Snapshot> takeBack(
            UUID id,
            Caller caller,
            @Nullable Integer seenVersion,
            BiFunction<Color, @Nullable Rewind, Command> command) {
        Function<@Nullable Rewind, Uni<Snapshot>> attempt =
                rewind -> asSeat(id, caller, seenVersion, color -> command.apply(color, rewind));
        return attempt.apply(null)
                .onFailure(Rewind.NeededException.class)
                .recoverWithUni(needed -> history.rewind(needed.game()).chain(attempt::apply))
                .onFailure(Rewind.NeededException.class)
                .retry()
                .atMost(REWINDS)
                .onFailure(Rewind.NeededException.class)
                .transform(outrun -> RequestException.busy());
    }

    /** Plays a move. One that this seat has already played at its expected ply is a retry, and succeeds. */
    public Uni<Snapshot> move(UUID id, Caller caller, @Nullable Integer seenVersion, Function<Color, PlayMove> move) {
        return play(caller, asSeat(id, caller, seenVersion, move), (refusal, met) -> {
            boolean late = refusal == Refusal.Code.STALE_PLY || refusal == Refusal.Code.GAME_OVER;
            return late && !met.hasTakebackAfter(seenVersion)
                    ? Optional.of(move.apply(caller.seat(met)))
                    : Optional.empty();
        });
    }

    /**
     * For a client that names no ply: a move that is refused, and is its seat's last one, is a retry and succeeds.
     *
     * @param command the move, or what its sender means by it in this game
     */
    public Uni<Snapshot> moveOrRepeat(UUID id, Caller caller, String move, BiFunction<Game, Color, Command> command) {
        return play(
                caller, commands.submit(id, caller, game -> command.apply(game, caller.seat(game))), (refusal, met) -> {
                    Color seat = caller.seat(met);
                    return Optional.of(new PlayMove(seat, move, Rewind.plyFor(met, seat), false, false));
                });
    }

    /** A refusal is a success if the history holds the move that {@code retried} gives for it. */
    private Uni<Snapshot> play(
            Caller caller, Uni<Snapshot> ruling, BiFunction<Refusal.Code, Game, Optional<PlayMove>> retried) {
        return metrics.timeMove(ruling)
                .chain(moved -> deadPositions.ruleOn(moved, caller))
                .onFailure(RefusedException.class)
                .recoverWithUni(refused -> {
                    Snapshot met = refused.snapshot();
                    Uni<Snapshot> refusal = Uni.createFrom().failure(refused);
                    return met == null
                            ? refusal
                            : retried.apply(refused.refusal().code(), met.game())
                                    .map(move -> history.holds(met.game(), move)
                                            .chain(played ->
                                                    played ? Uni.createFrom().item(met) : refusal))
                                    .orElse(refusal);
                });
    }

    /** Hands a seat over to the player who was invited to it. With no token wished for, a random one is made. */
    public Uni<SeatTaking> takeSeat(UUID id, Caller caller, @Nullable String name, @Nullable String wishedToken) {
        String token = wishedToken == null ? Secrets.newToken() : wishedToken;
        String hash = Secrets.hash(token);
        // A token that already holds a seat is its own credential: this is a retry, whose bearer no longer works.
        return commands.submit(
                        id,
                        caller,
                        game -> Secrets.seatWithHash(hash, game) != null
                                ? Command.LOOK
                                : new TakeSeat(caller.seat(game), name, hash))
                .map(taken -> new SeatTaking(taken, requireNonNull(Secrets.seatWithHash(hash, taken.game())), token));
    }
}
