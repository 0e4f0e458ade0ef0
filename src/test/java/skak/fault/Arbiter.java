package skak.fault;

import static skak.fault.Tally.Count.GRANTS_THAT_BEAT_THE_FLAG;
import static skak.fault.Tally.Count.GRANTS_THAT_RACED_A_MOVE;
import static skak.fault.Tally.Count.GRANTS_THAT_THE_FLAG_BEAT;
import static skak.fault.Tally.Count.MOVES_HELD_UP_BY_A_PAUSE;
import static skak.fault.Tally.Count.PAUSES_THAT_BEAT_THE_FLAG;
import static skak.fault.Tally.Count.PAUSES_THAT_RACED_A_MOVE;
import static skak.fault.Tally.Count.PAUSES_THAT_THE_FLAG_BEAT;

import java.util.SplittableRandom;
import skak.fault.check.Request;

/**
 * Pauses one game, resumes it and grants time, each in a race. It grants only once: of two amounts, a late try of the
 * first would rightly replace the second.
 */
final class Arbiter {
    private final Match match;
    private final SplittableRandom random;
    private final Tally tally;
    private boolean hasGranted;

    Arbiter(Match match, SplittableRandom random, Tally tally) {
        this.match = match;
        this.random = random;
        this.tally = tally;
    }

    void raceTheMove(Call move) throws InterruptedException {
        Call order = order(random.nextBoolean() ? match.mover() : match.waiter());
        tally.add(pauses(order) ? PAUSES_THAT_RACED_A_MOVE : GRANTS_THAT_RACED_A_MOVE);
        match.ask(order, move);
    }

    /**
     * Its order races the move too, or else a read, and the move then comes just after what had been the deadline.
     *
     * @return whether the order came in time
     */
    boolean raceTheFlag(Call move) throws InterruptedException {
        long justTooLate = System.currentTimeMillis() + match.msToDeadline() + 1;
        Call order = order(match.mover());
        if (random.nextInt(3) == 0) {
            match.ask(order, move);
        } else {
            match.ask(order, match.read());
            Thread.sleep(Math.max(0, justTooLate - System.currentTimeMillis()));
            match.ask(move);
        }
        boolean inTime = order.exchange.wasAcknowledged();
        if (pauses(order)) {
            tally.add(inTime ? PAUSES_THAT_BEAT_THE_FLAG : PAUSES_THAT_THE_FLAG_BEAT);
        } else {
            tally.add(inTime ? GRANTS_THAT_BEAT_THE_FLAG : GRANTS_THAT_THE_FLAG_BEAT);
        }
        return inTime;
    }

    /**
     * Ends any pause, which a late try can bring back at any time. A move that it held up is sent again as it was, since
     * an earlier try of that may yet be played.
     */
    void letPlayGoOn(Call... calls) throws InterruptedException {
        for (Call call : calls) {
            while (call.isHeldUp()) {
                tally.add(MOVES_HELD_UP_BY_A_PAUSE);
                match.ask(match.resume(), call);
            }
        }
        while (match.isPaused()) {
            match.ask(match.resume());
        }
    }

    private Call order(String favoured) {
        if (hasGranted || random.nextBoolean()) {
            return match.pause();
        }
        hasGranted = true;
        return match.grant(favoured);
    }

    private static boolean pauses(Call order) {
        return order.exchange.request().kind() == Request.Kind.PAUSE;
    }
}
