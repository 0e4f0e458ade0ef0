package skak.play.lobby;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import skak.concurrent.BackgroundLoops;
import skak.play.batch.Heartbeat;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.ChallengeRepository;

/** Pairs seeks. Every instance runs one. */
@Singleton
class Matchmaker {
    /** The longest between rounds, which find seeks whose makers have come back. A new seek here starts one sooner. */
    private static final Duration IDLE = Duration.ofMillis(500);

    /** Seeks that come within this time share a commit. */
    private static final Duration GATHERING = Duration.ofMillis(100);

    /** The most games that one commit makes. */
    private static final int STEP = 200;

    private final Semaphore newSeeks = new Semaphore(0);
    private final LobbyTransactions transactions;
    private final ChallengeRepository challenges;

    Matchmaker(LobbyTransactions transactions, ChallengeRepository challenges) {
        this.transactions = transactions;
        this.challenges = challenges;
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops, Heartbeat heartbeat) {
        loops.start("matchmaker", GATHERING, () -> {
            var unused = newSeeks.tryAcquire(IDLE.toMillis(), TimeUnit.MILLISECONDS);
            newSeeks.drainPermits();
            if (heartbeat.isBeating() && transactions.commit(this::pair)) {
                newSeeks.release();
            }
        });
    }

    void notice(@Observes ChallengesChanged changed) {
        if (changed.challenges().stream().anyMatch(one -> one.isPending() && one.to() == null && one.listed())) {
            newSeeks.release();
        }
    }

    /** True if there may be more to pair at once. */
    private boolean pair(LobbyWork work) {
        if (!challenges.takeTurnAtPairing()) {
            return true;
        }
        List<ChallengeRepository.Seek> seeks = challenges.pairable(STEP);
        if (seeks.isEmpty()) {
            return false;
        }
        work.tryLock(seeks.stream().map(ChallengeRepository.Seek::maker).toList());
        List<ChallengeRepository.Seek> free =
                seeks.stream().filter(seek -> work.isLocked(seek.maker())).toList();
        Map<UUID, ChallengeEntity> rows =
                challenges.lock(free.stream().map(ChallengeRepository.Seek::id).toList()).stream()
                        .collect(Collectors.toMap(row -> row.id, row -> row));
        Predicate<ChallengeEntity> ready =
                row -> row.isOpenAt(work.now()) && work.hasRoomForAGame(requireNonNull(row.fromKey));
        Map<Long, List<ChallengeEntity>> waitingByPool = new HashMap<>();
        for (ChallengeRepository.Seek seek : free) {
            ChallengeEntity newer = requireNonNull(rows.get(seek.id()));
            List<ChallengeEntity> waiting = waitingByPool.computeIfAbsent(seek.pool(), pool -> new ArrayList<>());
            if (ready.test(newer) && work.games.size() < STEP) {
                waiting.stream()
                        .filter(older -> ready.test(older)
                                && !seek.maker().equals(older.fromKey)
                                && older.wish().fits(newer.wish()))
                        .findFirst()
                        .ifPresentOrElse(older -> work.pair(older, newer), () -> waiting.add(newer));
            }
        }
        return !work.games.isEmpty() || free.size() < seeks.size();
    }
}
