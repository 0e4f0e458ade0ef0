package skak.play.lobby;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Words;
import skak.play.Page;
import skak.play.batch.Heartbeat;
import skak.player.Challenge;
import skak.store.game.Cursor;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.ChallengeRepository;

/** Finds and answers the challenges of a caller's realm. Whoever first holds a challenge's lock decides how it closes. */
@Singleton
public class Challenges {
    private final LobbyTransactions transactions;
    private final ChallengeRepository challenges;
    private final ChallengeReader reader;
    private final Heartbeat heartbeat;

    Challenges(
            LobbyTransactions transactions,
            ChallengeRepository challenges,
            ChallengeReader reader,
            Heartbeat heartbeat) {
        this.transactions = transactions;
        this.challenges = challenges;
        this.reader = reader;
        this.heartbeat = heartbeat;
    }

    /** One that has run out is closed before it is shown, so that nobody sees it expired and then accepted. */
    public Uni<Challenge> find(Caller caller, UUID id) {
        return transactions
                .read(
                        caller,
                        () -> reader.find(id)
                                .filter(found -> found.realm().equals(caller.realm()))
                                .orElseThrow(RequestException::noSuchChallenge))
                .chain(found -> found.isPending() && !found.expiresAt().isAfter(heartbeat.estimateNow())
                        ? transactions.write(caller, work -> settle(work, lock(caller, id), work::show))
                        : Uni.createFrom().item(found));
    }

    /** The caller's pending ones, made and received, newest first. */
    public Uni<Page<Challenge>> listOwn(Caller caller, @Nullable String cursor, int limit) {
        UUID key = caller.requirePlayer().key();
        Cursor after = Cursor.parseOrStart(cursor);
        return transactions.read(caller, () -> page(challenges.pageOfPlayer(key, after, limit + 1), limit));
    }

    public Uni<Page<Challenge>> listSeeks(Caller caller, @Nullable String cursor, int limit) {
        Cursor after = Cursor.parseOrStart(cursor);
        return transactions.read(caller, () -> page(challenges.pageOfSeeks(caller.realm(), after, limit + 1), limit));
    }

    public Uni<Challenge> accept(Caller caller, UUID id) {
        UUID self = caller.requirePlayer().key();
        return transactions
                .write(caller, work -> {
                    work.lock(caller, challenges.makerOf(id).orElse(null));
                    ChallengeEntity row = lock(caller, id);
                    // Once it is accepted, its receiver is whoever won it.
                    boolean forAnother = row.toKey != null && !row.toKey.equals(self) && row.gameId == null;
                    refuseIf(self.equals(row.fromKey), "This challenge is your own. Another player must accept it.");
                    refuseIf(forAnother, "This challenge is addressed to another player.");
                    return settle(work, row, open -> work.accept(open, self, open.drawn()));
                })
                .invoke(closed -> require(
                        closed, Challenge.Status.ACCEPTED, closed.parties().contains(self)));
    }

    public Uni<Challenge> decline(Caller caller, UUID id, @Nullable String reason) {
        UUID self = caller.requirePlayer().key();
        return transactions
                .write(caller, work -> {
                    work.lock(caller);
                    ChallengeEntity row = lock(caller, id);
                    refuseIf(
                            !self.equals(row.toKey),
                            "Only the player that a challenge is addressed to may decline it.");
                    return settle(work, row, open -> {
                        open.declineReason = reason;
                        return work.close(open, Challenge.Status.DECLINED);
                    });
                })
                .invoke(closed -> require(closed, Challenge.Status.DECLINED, true));
    }

    public Uni<Challenge> cancel(Caller caller, UUID id) {
        UUID self = caller.requirePlayer().key();
        return transactions
                .write(caller, work -> {
                    work.lock(caller);
                    ChallengeEntity row = lock(caller, id);
                    refuseIf(!self.equals(row.fromKey), "Only the player that made a challenge may cancel it.");
                    return settle(work, row, open -> work.close(open, Challenge.Status.CANCELLED));
                })
                .invoke(closed -> require(closed, Challenge.Status.CANCELLED, true));
    }

    private ChallengeEntity lock(Caller caller, UUID id) {
        return challenges.lock(List.of(id)).stream()
                .filter(row -> row.realm.equals(caller.realm()))
                .findFirst()
                .orElseThrow(RequestException::noSuchChallenge);
    }

    /** Answers a locked challenge if it is still open, and otherwise gives it as it has closed. */
    private static Challenge settle(LobbyWork work, ChallengeEntity row, Function<ChallengeEntity, Challenge> answer) {
        if (row.isOpenAt(work.now())) {
            return answer.apply(row);
        }
        return row.closedAt == null ? work.close(row, Challenge.Status.EXPIRED) : work.show(row);
    }

    /** After the commit, which may have stored an expiry. */
    private static void require(Challenge closed, Challenge.Status wanted, boolean byTheCaller) {
        if (closed.status() != wanted || !byTheCaller) {
            throw new RequestException(
                    ErrorCode.CHALLENGE_CLOSED,
                    "This challenge is no longer pending: it is " + Words.of(closed.status()) + ".");
        }
    }

    private static void refuseIf(boolean wrong, String detail) {
        if (wrong) {
            throw RequestException.forbidden(detail);
        }
    }

    private Page<Challenge> page(List<ChallengeEntity> rows, int limit) {
        return Page.of(rows, limit, row -> new Cursor(row.createdAt, row.id), reader::complete);
    }
}
