package skak.fault;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Deals faults from shuffled decks, so that every kind comes once before any comes twice. The two long outages are
 * only in every fourth deck, or a long run would be mostly waiting.
 */
final class Nemesis {
    private final List<Fault> deck = new ArrayList<>();
    private final Map<Fault, Integer> dealt = new EnumMap<>(Fault.class);
    private final Deployment deployment;
    private final Random random;
    private int decks;

    Nemesis(Deployment deployment, long seed) {
        this.deployment = deployment;
        this.random = new Random(seed);
    }

    /** Lets play go on for a moment, causes the next fault, and returns once it is mended. */
    Fault strike() throws IOException, InterruptedException {
        if (deck.isEmpty()) {
            Collections.addAll(deck, Fault.values());
            if (decks++ % 4 != 0) {
                deck.removeAll(List.of(Fault.KILL_BOTH, Fault.LOSE_DATABASE));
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
            case CRASH_DATABASE -> deployment.crashDatabase(0);
            case KILL_BOTH -> deployment.kill(Deployment.BOTH, Plan.OUTAGE.toMillis());
            case LOSE_DATABASE -> deployment.crashDatabase(Plan.OUTAGE.toMillis());
        }
        deployment.awaitReady();
        dealt.merge(fault, 1, Integer::sum);
        return fault;
    }

    Map<Fault, Integer> dealt() {
        return dealt;
    }
}
