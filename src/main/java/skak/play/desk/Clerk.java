package skak.play.desk;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import skak.game.Game;
import skak.game.Referee;
import skak.game.clock.Moment;
import skak.store.DatabaseFailure;
import skak.store.GameReader;
import skak.store.GameWriter;
import skak.store.Reading;

/** Settles a batch: one read, the referee's decisions, one commit, and only then the answers. */
@Singleton
class Clerk {
    /** Each lost race means that somebody else's change was stored, so only a flood on one game gets this far. */
    private static final int MOST_ATTEMPTS = 20;

    private final Workers arbiter = new Workers("arbiter", 1, 1024);
    private final GameReader games;
    private final GameWriter writer;
    private final Heartbeat heartbeat;
    private final Commits commits;

    Clerk(GameReader games, GameWriter writer, Heartbeat heartbeat, Commits commits) {
        this.games = games;
        this.writer = writer;
        this.heartbeat = heartbeat;
        this.commits = commits;
    }

    void settle(List<Job> jobs) {
        settle(Docket.sort(jobs), MOST_ATTEMPTS);
    }

    private void settle(List<Docket> dockets, int attemptsLeft) {
        if (dockets.isEmpty()) {
            return;
        }
        if (attemptsLeft == 0) {
            dockets.forEach(docket -> docket.fail(Unavailable.busy()));
            return;
        }
        List<Docket> open = dockets;
        try {
            open = decide(dockets);
            settle(store(open), attemptsLeft - 1);
        } catch (RuntimeException failure) {
            if (DatabaseFailure.of(failure) == DatabaseFailure.ROLLED_BACK && (open.size() > 1 || attemptsLeft > 1)) {
                // Singly, so that one bad game fails alone.
                open.forEach(docket -> settle(List.of(docket), attemptsLeft - 1));
            } else {
                // The commit may have happened, so it is never run again from here.
                RuntimeException reported = Unavailable.ifNoDatabase(failure);
                open.forEach(docket -> docket.fail(reported));
            }
        }
    }

    /** Answers the dockets that change nothing, and returns the others. */
    private List<Docket> decide(List<Docket> dockets) {
        Reading reading =
                games.read(dockets.stream().map(docket -> docket.gameId).toList());
        Moment moment = heartbeat.momentOf(reading);
        List<Docket> changed = new ArrayList<>();
        for (Docket docket : dockets) {
            try {
                Game stored = reading.game(docket.gameId);
                if (stored != null && !docket.maySearch && Referee.needsSearch(stored, moment)) {
                    refer(docket);
                } else if (docket.decide(stored, moment)) {
                    changed.add(docket);
                } else {
                    docket.reply();
                }
            } catch (RuntimeException unreadable) {
                docket.fail(new IllegalStateException("Game " + docket.gameId + " cannot be read", unreadable));
            }
        }
        return changed;
    }

    /** Settles a docket on the arbiter's thread, by this same path, so that its search holds up no batch. */
    private void refer(Docket docket) {
        docket.maySearch = true;
        var unused = arbiter.run(() -> {
                    settle(List.of(docket), MOST_ATTEMPTS);
                    return docket;
                })
                .exceptionally(refused -> {
                    docket.fail(refused);
                    return docket;
                });
    }

    @PreDestroy
    void stop() {
        arbiter.close();
    }

    /** Answers the dockets that were stored, and returns those that lost a race. */
    private List<Docket> store(List<Docket> dockets) {
        if (dockets.isEmpty()) {
            return dockets;
        }
        Set<UUID> stored = writer.write(dockets.stream().map(Docket::change).toList());
        List<Docket> lost = new ArrayList<>();
        for (Docket docket : dockets) {
            if (stored.contains(docket.gameId)) {
                docket.reply();
                commits.announce(docket.change());
            } else {
                lost.add(docket);
            }
        }
        return lost;
    }
}
