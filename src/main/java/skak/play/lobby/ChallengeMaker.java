package skak.play.lobby;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.RateLimit;
import skak.auth.Secrets;
import skak.auth.SignedIn;
import skak.chess.Color;
import skak.chess.Fen;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Game;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.play.DerivedIds;
import skak.play.GameSettings;
import skak.play.Positions;
import skak.play.batch.CommandQueue;
import skak.player.Challenge;
import skak.player.ColorWish;
import skak.player.Terms;
import skak.store.game.GameRepository;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.ChallengeRepository;

/** Makes challenges, at most once for an idempotency key. */
@Singleton
public class ChallengeMaker {
    private static final int MOST_MADE = 20;

    /** Bounds what others can put into a player's stream. */
    private static final int MOST_RECEIVED = 200;

    /** A proposal with its start checked, or with what its last game decides. */
    private record Checked(Supplier<@Nullable UUID> receiver, ColorWish color, Terms terms) {}

    private final SharedTransactions transactions;
    private final ChallengeRepository challenges;
    private final GameRepository games;
    private final Players players;
    private final Positions positions;
    private final CommandQueue commands;
    private final DerivedIds derived;
    private final RateLimit rateLimit;

    ChallengeMaker(
            SharedTransactions transactions,
            ChallengeRepository challenges,
            GameRepository games,
            Players players,
            Positions positions,
            CommandQueue commands,
            DerivedIds derived,
            RateLimit rateLimit) {
        this.transactions = transactions;
        this.challenges = challenges;
        this.games = games;
        this.players = players;
        this.positions = positions;
        this.commands = commands;
        this.derived = derived;
        this.rateLimit = rateLimit;
    }

    public Uni<Challenge> make(Caller caller, Proposal proposal, @Nullable String idempotencyKey) {
        SignedIn maker = caller.requirePlayer();
        rateLimit.chargeChallenge(caller);
        UUID id = idempotencyKey == null ? UUID.randomUUID() : derived.challengeId(maker, idempotencyKey);
        String fingerprint = idempotencyKey == null ? null : proposal.fingerprint();
        Uni<Checked> checking = proposal.rematchOf() == null
                ? check(caller, proposal)
                : commands.look(proposal.rematchOf(), caller).map(last -> rematch(caller, last));
        return checking.chain(checked -> transactions.write(() -> {
            UUID receiver = checked.receiver().get();
            List<UUID> parties = receiver == null ? List.of(maker.key()) : List.of(maker.key(), receiver);
            return new SharedTransactions.Step<>(
                    parties, work -> make(work, caller, id, fingerprint, proposal, checked, receiver));
        }));
    }

    private Challenge make(
            LobbyWork work,
            Caller caller,
            UUID id,
            @Nullable String fingerprint,
            Proposal proposal,
            Checked checked,
            @Nullable UUID receiver) {
        SignedIn maker = caller.requirePlayer();
        work.requireToken(caller);
        Optional<ChallengeEntity> made = fingerprint == null ? Optional.empty() : madeBefore(id, fingerprint);
        if (made.isPresent()) {
            return work.show(made.get());
        }
        if (maker.key().equals(receiver)) {
            throw RequestException.invalid("`to` is your own id. Challenge another player.");
        }
        Instant now = work.now();
        // A seek is paired only while its maker is online, which this very request shows.
        if (!work.player(maker.key()).toPlayer(now.plus(Presence.BETWEEN_MARKS)).online()) {
            work.player(maker.key()).setOnline(now.plus(Presence.AFTER_A_REQUEST));
        }
        Color drawn = checked.color().orElse(Secrets.randomBytes(1)[0] < 0 ? Color.WHITE : Color.BLACK);
        Challenge wanted = new Challenge(
                id,
                maker.realm(),
                work.player(maker.key()).toPlayer(now),
                receiver == null ? null : work.player(receiver).toPlayer(now),
                checked.color(),
                drawn,
                proposal.listed(),
                checked.terms(),
                proposal.rematchOf(),
                Challenge.Status.PENDING,
                null,
                null,
                now,
                now.plus(proposal.lifetime()));
        return add(work, maker.key(), ChallengeEntity.of(wanted, fingerprint));
    }

    private Uni<Checked> check(Caller caller, Proposal proposal) {
        Terms terms = proposal.terms();
        String to = proposal.to();
        return positions
                .open(GameSettings.of(terms))
                .map(opening -> new Checked(
                        () -> to == null ? null : players.keyOf(caller, to).orElseThrow(RequestException::noSuchPlayer),
                        proposal.color(),
                        terms.fen() == null ? terms : terms.withFen(Fen.write(opening.start()))));
    }

    private static Checked rematch(Caller caller, Snapshot last) {
        Game game = last.game();
        Color next = caller.seat(game).opposite();
        if (!game.isOver()) {
            throw new RefusedException(
                    new Refusal(Refusal.Code.GAME_NOT_OVER, "A rematch follows a finished game."), last);
        }
        UUID opponent = game.seats().get(next).player();
        if (opponent == null) {
            throw new RequestException(
                    ErrorCode.PLAYER_NOT_FOUND, "The opponent in that game is no player, or has been deleted.");
        }
        return new Checked(() -> opponent, ColorWish.of(next), Terms.of(game));
    }

    /** A challenge is forgotten sooner than its game, whose id it cannot have again. */
    private Optional<ChallengeEntity> madeBefore(UUID id, String fingerprint) {
        Optional<ChallengeEntity> made = challenges.findByIdOptional(id);
        if (made.isPresent()
                ? !fingerprint.equals(made.get().fingerprint)
                : games.findGame(id).isPresent()) {
            throw RequestException.keyReused("challenge");
        }
        return made;
    }

    /** A rematch that its maker has asked for already is that one. One that the opponent has asked for too is paired. */
    private Challenge add(LobbyWork work, UUID maker, ChallengeEntity wanted) {
        UUID receiver = wanted.toKey;
        Optional<ChallengeEntity> rematch = wanted.rematchOf == null
                ? Optional.empty()
                : challenges.lockRematches(wanted.rematchOf, maker, requireNonNull(receiver)).stream()
                        .filter(one -> one.isOpenAt(work.now()))
                        .findFirst();
        if (rematch.isPresent() && maker.equals(rematch.get().fromKey)) {
            return work.show(rematch.get());
        } else if (rematch.isPresent()) {
            Challenge paired = work.pair(rematch.get(), wanted);
            challenges.persist(wanted);
            return paired;
        }
        work.requireRoomForAGame(maker);
        if (work.commitments(maker).made() >= MOST_MADE) {
            throw new RequestException(
                    ErrorCode.TOO_MANY_CHALLENGES, "You have " + MOST_MADE + " pending challenges. Cancel one first.");
        }
        if (receiver != null && work.commitments(receiver).received() >= MOST_RECEIVED) {
            throw new RequestException(
                    ErrorCode.TOO_MANY_CHALLENGES,
                    "That player has " + MOST_RECEIVED + " challenges to answer. Try again later.");
        }
        return work.add(wanted);
    }
}
