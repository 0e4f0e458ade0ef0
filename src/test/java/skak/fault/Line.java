package skak.fault;

import static skak.fault.Tally.Count.DROPPED_ANSWERS;
import static skak.fault.Tally.Count.RETRIES;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One client's way to both instances. It drops some answers, and repeats each request until one gets through. */
final class Line implements AutoCloseable {
    private static final int ONE_DROP_IN = 30;
    private static final long RETRY_PAUSE_MS = 100;

    /** Two to each instance, in turn. */
    private final List<Connection> connections;

    private final SplittableRandom random;
    private final Tally tally;
    private int instance;

    Line(List<Entrance> entrances, SplittableRandom random, Tally tally) {
        this.connections = Stream.concat(entrances.stream(), entrances.stream())
                .map(Connection::new)
                .toList();
        this.random = random;
        this.tally = tally;
    }

    /** Settles one call, or races up to four: all are sent, to the instances in turn, before any is read. */
    void settle(List<Call> calls) throws InterruptedException {
        if (random.nextInt(10) == 0) {
            instance = 1 - instance;
        }
        for (int i = 0; i < calls.size(); i++) {
            send(calls.get(i), connections.get(instance ^ i));
        }
        boolean[] settled = new boolean[calls.size()];
        for (int i = 0; i < calls.size(); i++) {
            settled[i] = receiveOrDrop(calls.get(i), connections.get(instance ^ i));
        }
        for (int i = 0; i < calls.size(); i++) {
            if (!settled[i]) {
                // Start with the instance that did not fail this call.
                instance ^= i % 2;
                retry(calls.get(i));
            }
        }
    }

    @Override
    public void close() {
        connections.forEach(Connection::close);
    }

    private void retry(Call call) throws InterruptedException {
        long giveUp = System.nanoTime() + Plan.PATIENCE.toNanos();
        for (int tries = 1; System.nanoTime() - giveUp < 0; tries++) {
            tally.add(RETRIES);
            instance = 1 - instance;
            send(call, connections.get(instance));
            if (receive(call, connections.get(instance))) {
                return;
            }
            Thread.sleep(Math.min(tries, 5) * RETRY_PAUSE_MS);
        }
        throw new AssertionError("Neither instance answered " + call.exchange.request());
    }

    /** Half the drops hang up at once, so the retry races the first try. The rest let it finish, and ignore it. */
    private boolean receiveOrDrop(Call call, Connection connection) {
        if (random.nextInt(ONE_DROP_IN) != 0) {
            return receive(call, connection);
        }
        tally.add(DROPPED_ANSWERS);
        if (random.nextBoolean()) {
            receive(call, connection);
        }
        connection.close();
        return false;
    }

    /** A failure shows when the answer is read. */
    private static void send(Call call, Connection connection) {
        try {
            connection.send(call.bytes);
        } catch (IOException unreachable) {
            connection.close();
        }
    }

    private static boolean receive(Call call, Connection connection) {
        try {
            return call.hear(connection.receive());
        } catch (IOException silence) {
            connection.close();
            return false;
        }
    }
}
