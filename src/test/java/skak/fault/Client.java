package skak.fault;

import static skak.fault.Tally.Count.ACKNOWLEDGED_MOVES;
import static skak.fault.Tally.Count.LATE_COPIES_OF_UNDONE_MOVES;
import static skak.fault.Tally.Count.MOVES_THAT_BEAT_THE_FLAG;
import static skak.fault.Tally.Count.MOVES_THAT_THE_FLAG_BEAT;
import static skak.fault.Tally.Count.OFFERS;
import static skak.fault.Tally.Count.RACES_FOR_A_PLY;
import static skak.fault.Tally.Count.RACES_FOR_THE_ENDING;
import static skak.fault.Tally.Count.READS;
import static skak.fault.Tally.Count.REPEATED_CREATIONS;
import static skak.fault.Tally.Count.TAKEBACKS_THAT_A_MOVE_BEAT;
import static skak.fault.Tally.Count.TAKEBACKS_THAT_BEAT_A_MOVE;
import static skak.fault.Tally.Count.TAKEBACKS_THAT_BEAT_THE_FLAG;
import static skak.fault.Tally.Count.TAKEBACKS_THAT_THE_FLAG_BEAT;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import skak.fault.check.History;
import skak.fault.check.Request;
import skak.fault.check.Streamed;
import skak.fault.check.Terms;

/** Plays both sides of one random game after another. A diligent client never thinks; the others race short flags. */
final class Client {
    private static final long SHORT_LIMIT_MS = 300;
    private static final long SHORT_GRANT_MS = 100;
    private static final long HOUR_MS = 3_600_000;

    private final AtomicLong turns = new AtomicLong();
    private final String name;
    private final boolean diligent;
    private final SplittableRandom random;
    private final Crowd crowd;
    private final Tally tally;
    /** How long before a deadline it sends its move. This adapts, so that on any machine about half come too late. */
    private long leadMs = 50;

    Client(String name, boolean diligent, SplittableRandom random, Crowd crowd, Tally tally) {
        this.name = name;
        this.diligent = diligent;
        this.random = random;
        this.crowd = crowd;
        this.tally = tally;
    }

    long turns() {
        return turns.get();
    }

    void play(List<Entrance> entrances, Journal journal) throws IOException, InterruptedException, ExecutionException {
        try (Line line = new Line(entrances, random.split(), tally)) {
            for (int number = 1; !crowd.isLeaving(); number++) {
                journal.add(playGame(name + "-" + number, new Match(line, terms()), entrances));
            }
        }
    }

    /** Extra time saves only a total's flag, so in an arbiter's short game the limit is a total and a delay. */
    private Terms terms() {
        boolean takebacks = random.nextBoolean();
        if (random.nextBoolean()) {
            return new Terms(diligent ? Plan.DILIGENT_LIMIT.toMillis() : SHORT_LIMIT_MS, 0, 0, 0, takebacks);
        }
        return diligent
                ? new Terms(Plan.DILIGENT_LIMIT.toMillis(), HOUR_MS, 0, HOUR_MS, takebacks)
                : new Terms(0, SHORT_LIMIT_MS / 3, SHORT_LIMIT_MS * 2 / 3, SHORT_GRANT_MS, takebacks);
    }

    private History playGame(String key, Match match, List<Entrance> entrances)
            throws InterruptedException, ExecutionException {
        create(key, match);
        Arbiter arbiter = new Arbiter(match, random.split(), tally);
        Follower follower = new Follower(entrances, match.path(), random.split(), tally);
        Future<Streamed> stream = match.isActive() && random.nextInt(4) == 0 ? crowd.start(follower) : null;
        int length = random.nextInt(4, 160);
        while (match.isActive() && match.ply() < length && !crowd.isLeaving()) {
            takeTurn(match, arbiter);
            turns.incrementAndGet();
            crowd.rest();
        }
        if (match.isActive()) {
            finish(match, arbiter);
        }
        return new History(
                key, diligent, match.terms, match.exchanges, stream == null ? null : collect(stream, follower, match));
    }

    /** A stream that never ends is cut short, so that the checker names it and the run does not just hang. */
    private static Streamed collect(Future<Streamed> stream, Follower follower, Match match)
            throws InterruptedException, ExecutionException {
        try {
            return stream.get(match.isOver() ? Plan.PATIENCE.toSeconds() * 2 / 3 : 0, TimeUnit.SECONDS);
        } catch (TimeoutException endless) {
            follower.dismiss();
            return stream.get();
        }
    }

    private void create(String key, Match match) throws InterruptedException {
        if (random.nextInt(3) == 0) {
            new Lobby(key, match, random, tally).meet();
        } else if (random.nextInt(5) == 0) {
            tally.add(REPEATED_CREATIONS);
            match.ask(match.create(key), match.create(key));
        } else {
            match.ask(match.create(key));
        }
    }

    private void takeTurn(Match match, Arbiter arbiter) throws InterruptedException {
        int choice = random.nextInt(match.legalMoves());
        int dice = random.nextInt(100);
        boolean racesTheFlag = !diligent && dice < 30 && match.msToDeadline() <= SHORT_LIMIT_MS + SHORT_GRANT_MS;
        if (match.terms.takebacks() && match.ply() >= 2 && random.nextInt(racesTheFlag ? 2 : 12) == 0) {
            ask(match, arbiter, match.offerTakeback(random.nextBoolean() ? match.mover() : match.waiter()));
            if (match.isActive() && racesTheFlag) {
                takeBackAtTheFlag(match, arbiter);
            } else if (match.isActive()) {
                takeBackOrMove(match, arbiter, match.move(choice));
            }
        } else if (racesTheFlag) {
            raceTheFlag(match, arbiter, match.move(choice));
        } else if (match.terms.hasArbiter() && dice >= 30 && dice < 38) {
            Call move = match.move(choice);
            arbiter.raceTheMove(move);
            conclude(arbiter, move);
        } else if (dice < 5 && match.legalMoves() > 1) {
            tally.add(RACES_FOR_A_PLY);
            ask(match, arbiter, match.move(choice), match.move(choice + 1));
        } else if (dice >= 98) {
            tally.add(OFFERS);
            ask(match, arbiter, match.move(choice), match.offer());
        } else if (dice >= 93) {
            tally.add(READS);
            ask(match, arbiter, match.move(choice), match.read());
        } else {
            ask(match, arbiter, match.move(choice));
        }
    }

    /** The move goes to one instance about the deadline, and a read, which would rule on the flag, to the other. */
    private void raceTheFlag(Match match, Arbiter arbiter, Call move) throws InterruptedException {
        awaitTheDeadline(match);
        boolean inTime;
        if (match.terms.hasArbiter()) {
            inTime = arbiter.raceTheFlag(move);
            conclude(arbiter, move);
        } else {
            ask(match, arbiter, move, match.read());
            inTime = move.exchange.wasAcknowledged();
            tally.add(inTime ? MOVES_THAT_BEAT_THE_FLAG : MOVES_THAT_THE_FLAG_BEAT);
        }
        adaptLead(inTime);
    }

    /** A takeback's repeat is refused, so only the ply tells whether it came in time. */
    private void takeBackAtTheFlag(Match match, Arbiter arbiter) throws InterruptedException {
        int ply = match.ply();
        awaitTheDeadline(match);
        ask(match, arbiter, match.takeBack(), match.read());
        boolean inTime = match.ply() < ply;
        tally.add(inTime ? TAKEBACKS_THAT_BEAT_THE_FLAG : TAKEBACKS_THAT_THE_FLAG_BEAT);
        adaptLead(inTime);
    }

    /** Races the takeback with a move, or else follows it with a late copy of the move that it has undone. */
    private void takeBackOrMove(Match match, Arbiter arbiter, Call move) throws InterruptedException {
        int ply = match.ply();
        if (random.nextBoolean()) {
            ask(match, arbiter, match.takeBack(), move);
            if (match.ply() != ply) {
                tally.add(match.ply() < ply ? TAKEBACKS_THAT_BEAT_A_MOVE : TAKEBACKS_THAT_A_MOVE_BEAT);
            }
        } else {
            ask(match, arbiter, match.takeBack());
            if (match.ply() < ply) {
                tally.add(LATE_COPIES_OF_UNDONE_MOVES);
                ask(match, arbiter, match.copyOfMoveAt(match.ply()));
            }
        }
    }

    private void awaitTheDeadline(Match match) throws InterruptedException {
        Thread.sleep(Math.max(0, match.msToDeadline() - leadMs));
    }

    private void adaptLead(boolean inTime) {
        leadMs = inTime ? leadMs / 2 : Math.min(2 * leadMs + 1, SHORT_LIMIT_MS);
    }

    /** A resignation races the other side's, a move, or the acceptance of a draw. Some do so during a pause. */
    private void finish(Match match, Arbiter arbiter) throws InterruptedException {
        int dice = random.nextInt(3);
        if (dice == 0) {
            tally.add(OFFERS);
            ask(match, arbiter, match.offer());
        }
        if (match.isActive() && match.terms.hasArbiter() && random.nextBoolean()) {
            match.ask(match.pause());
        }
        if (match.isActive()) {
            Call rival = switch (dice) {
                case 0 -> match.accept();
                case 1 -> match.resign(match.mover());
                default -> match.move(0);
            };
            tally.add(RACES_FOR_THE_ENDING);
            ask(match, arbiter, rival, match.resign(match.waiter()));
        }
    }

    private void ask(Match match, Arbiter arbiter, Call... calls) throws InterruptedException {
        match.ask(calls);
        conclude(arbiter, calls);
    }

    /** Sees the calls through any pause, and counts the moves among them. */
    private void conclude(Arbiter arbiter, Call... calls) throws InterruptedException {
        arbiter.letPlayGoOn(calls);
        for (Call call : calls) {
            if (call.exchange.request().kind() == Request.Kind.MOVE && call.exchange.wasAcknowledged()) {
                tally.add(ACKNOWLEDGED_MOVES);
            }
        }
    }
}
