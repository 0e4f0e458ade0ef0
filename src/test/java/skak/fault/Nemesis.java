package skak.fault;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Deals faults from shuffled decks, so that every kind comes once before any comes twice. The long outages are
 * only in every fourth deck, or a long run would be mostly waiting.
 */
final class Nemesis {
    private final List<Fault> deck = new ArrayList<>();
    private final Map<Fault, Integer> dealt = new EnumMap<>(Fault.class);
    private final Deployment deployment;
    private final Database database;
    private final Crowd crowd;
    private final List<Fault> kinds;
    private final List<String> locks = new ArrayList<>(Obstacles.LOCKS);
    private final Random random;
    private int decks;

    Nemesis(Deployment deployment, Database database, Crowd crowd, Plan plan) {
        this.deployment = deployment;
        this.database = database;
        this.crowd = crowd;
        this.kinds = plan.kinds();
        this.random = new Random(plan.seed());
        Collections.shuffle(locks, random);
    }

    /** Lets play go on for a moment, causes the next fault, and returns once it is mended. */
    Fault strike() throws IOException, SQLException, InterruptedException {
        if (deck.isEmpty()) {
            deck.addAll(kinds);
            if (decks++ % 4 != 0) {
                deck.removeAll(Fault.OUTAGES);
            }
            Collections.shuffle(deck, random);
        }
        Fault fault = deck.remove(0);
        List<Integer> one = List.of(random.nextInt(2));
        long pauseMs = random.nextLong(2_000, 6_000);
        Thread.sleep(random.nextLong(1_000));
        switch (fault) {
            case KILL_ONE -> deployment.kill(one, 0);
            case PAUSE_ONE -> deployment.pause(one, pauseMs);
            case PAUSE_BOTH -> deployment.pause(Deployment.BOTH, pauseMs);
            case CRASH_DATABASE -> database.crash();
            case KILL_BOTH -> deployment.kill(Deployment.BOTH, Plan.OUTAGE.toMillis());
            case LOSE_DATABASE -> database.lose(Plan.OUTAGE.toMillis());
            case LOCK_LONG -> Obstacles.lock(database, nextLock(fault), Plan.OUTAGE.toMillis());
            case LOCK_BRIEFLY -> Obstacles.lock(database, nextLock(fault), pauseMs);
            case FAIL_WRITES_LONG -> Obstacles.failWrites(database, Plan.OUTAGE.toMillis());
            case FAIL_WRITES_BRIEFLY -> Obstacles.failWrites(database, pauseMs);
            case SWITCH_OVER -> cluster().switchOver();
            case KILL_LEADER -> cluster().killLeader(crowd::awaitTurns);
            case PAUSE_STANDBY -> cluster().pauseStandby(Plan.OUTAGE.toMillis());
            case STRAND_STANDBY -> cluster().strandStandby(crowd::awaitTurns);
        }
        if (fault == Fault.KILL_ONE || fault == Fault.KILL_BOTH) {
            crowd.slowDown();
        }
        deployment.awaitReady();
        crowd.speedUp();
        dealt.merge(fault, 1, Integer::sum);
        return fault;
    }

    Map<Fault, Integer> dealt() {
        return dealt;
    }

    /** The long locks and the brief ones each go through all four in turn. */
    private String nextLock(Fault fault) {
        return locks.get(dealt.getOrDefault(fault, 0) % locks.size());
    }

    private Cluster cluster() {
        return (Cluster) database;
    }
}
