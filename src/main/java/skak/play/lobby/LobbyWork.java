package skak.play.lobby;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.SignedIn;
import skak.chess.ByColor;
import skak.chess.Color;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Game;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.Words;
import skak.game.clock.Moment;
import skak.play.NewGame;
import skak.player.Challenge;
import skak.player.Player;
import skak.store.game.Change;
import skak.store.game.Written;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.Commitments;
import skak.store.lobby.PlayerEntity;

/**
 * One transaction of the lobby, with the steps that several kinds share. Whatever counts a player's games or challenges
 * holds that player's lock, so the limits are exact across instances.
 */
final class LobbyWork {
    /** Its first moves are untimed, so a slow commit costs no clock time, and one of many pairings can be slow. */
    private static final Duration SHELF_LIFE_OF_A_CHALLENGES_GAME = Duration.ofSeconds(10);

    /** What is announced once it has committed. */
    final List<Change> games = new ArrayList<>();

    final List<Challenge> challenges = new ArrayList<>();

    private final LobbyStore store;
    private final Map<UUID, PlayerEntity> locked = new HashMap<>();
    private final Map<UUID, Commitments> commitments = new HashMap<>();
    private @Nullable Instant now;

    LobbyWork(LobbyStore store) {
        this.store = store;
    }

    /** The database's time. It is first asked for once the locks are held. */
    Instant now() {
        if (now == null) {
            now = store.service().now();
        }
        return now;
    }

    /** Locks the caller, if it is a player, with these others. */
    void lock(Caller caller, @Nullable UUID... others) {
        lock(Stream.concat(Stream.of(others), Stream.ofNullable(caller.player()).map(SignedIn::key))
                .filter(Objects::nonNull)
                .toList());
        requireToken(caller);
    }

    void lock(List<UUID> keys) {
        locked.putAll(store.players().lock(keys));
    }

    /** Checks the token against the locked row, as a cache accepts an ended one for a few seconds more. */
    void requireToken(Caller caller) {
        SignedIn self = caller.player();
        if (self != null && (!isLocked(self.key()) || player(self.key()).tokensEnded >= self.token())) {
            throw caller.unauthorized("a player's token");
        }
    }

    void tryLock(Collection<UUID> keys) {
        locked.putAll(store.players().tryLock(keys));
    }

    boolean isLocked(@Nullable UUID key) {
        return locked.containsKey(key);
    }

    /** Refuses one that had been deleted by the time that it was to be locked. */
    PlayerEntity player(@Nullable UUID key) {
        PlayerEntity player = locked.get(key);
        if (player == null) {
            throw RequestException.noSuchPlayer();
        }
        return player;
    }

    /** Those of a locked player, with what this transaction has added. */
    Commitments commitments(UUID key) {
        if (commitments.isEmpty()) {
            store.players().commitments(locked.keySet()).forEach(one -> commitments.put(one.player(), one));
        }
        return requireNonNull(commitments.get(key));
    }

    boolean hasRoomForAGame(UUID key) {
        return commitments(key).games() < Player.MOST_ACTIVE_GAMES;
    }

    void requireRoomForAGame(UUID key) {
        if (!hasRoomForAGame(key)) {
            throw new RequestException(
                    ErrorCode.TOO_MANY_GAMES,
                    "The player `" + player(key).id + "` has " + Player.MOST_ACTIVE_GAMES
                            + " active games. One must end first.");
        }
    }

    /** Its players must be locked. The transaction fails if the game cannot be stored within its shelf life. */
    Snapshot begin(NewGame wanted, Duration shelfLife) {
        Ruling opened = wanted.open(now());
        Game game = opened.game();
        List<UUID> keys = Stream.of(Color.values())
                .map(color -> game.seats().get(color).player())
                .filter(Objects::nonNull)
                .toList();
        keys.forEach(this::requireRoomForAGame);
        keys.forEach(key -> commitments.put(key, commitments(key).plus(1, 0, 0)));
        Snapshot snapshot = new Snapshot(game, new Moment(now()));
        games.add(new Change(
                snapshot, opened.events(), store.outbox().messagesFor(game, opened.events()), now().plus(shelfLife)));
        return snapshot;
    }

    Challenge add(ChallengeEntity row) {
        row.parties()
                .forEach(key -> commitments.put(
                        key,
                        key.equals(row.fromKey)
                                ? commitments(key).plus(0, 1, 0)
                                : commitments(key).plus(0, 0, 1)));
        store.challenges().persist(row);
        Challenge challenge = show(row);
        store.outbox().messageFor(challenge).ifPresent(store.webhooks()::persist);
        challenges.add(challenge);
        return challenge;
    }

    /** Closes a locked challenge as accepted by this player, and begins its game. */
    Challenge accept(ChallengeEntity challenge, UUID by, Color makersColor) {
        ByColor<Player> players = ByColor.of(
                color -> player(color == makersColor ? challenge.fromKey : by).toPlayer(now()));
        begin(NewGame.between(challenge.id, challenge.terms.toTerms(), players), SHELF_LIFE_OF_A_CHALLENGES_GAME);
        challenge.drawnColor = Words.of(makersColor);
        return closeAsAccepted(challenge, by, challenge.id);
    }

    /** Two locked challenges accept each other. The game has the older one's id. */
    Challenge pair(ChallengeEntity older, ChallengeEntity newer) {
        Color oldersColor = newer.wish().orElse(older.drawn().opposite()).opposite();
        accept(older, requireNonNull(newer.fromKey), oldersColor);
        newer.drawnColor = Words.of(oldersColor.opposite());
        return closeAsAccepted(newer, requireNonNull(older.fromKey), older.id);
    }

    Challenge close(ChallengeEntity challenge, Challenge.Status how) {
        challenge.close(how, now());
        Challenge closed = show(challenge);
        challenges.add(closed);
        return closed;
    }

    Challenge show(ChallengeEntity challenge) {
        boolean known = challenge.parties().allMatch(this::isLocked);
        return challenge.toChallenge(
                known ? locked : store.players().withKeys(challenge.parties().toList()), now());
    }

    /** Stores the games, by the statement that stores all new ones. */
    void finish() {
        if (!games.isEmpty()) {
            Written written = store.games().createWaiting(games);
            if (written.stored().size() < games.size()) {
                throw written.crowdedOut().isEmpty() ? RequestException.busy() : Written.groupFull();
            }
        }
    }

    private Challenge closeAsAccepted(ChallengeEntity challenge, UUID by, UUID gameId) {
        challenge.toKey = by;
        challenge.gameId = gameId;
        return close(challenge, Challenge.Status.ACCEPTED);
    }
}
