package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import skak.process.ServiceProcess;

/** Holds 10,000 streams on one instance, two a game, while every game goes on through both instances. */
final class Crowd {
    private static final int GAMES = 5_000;
    private static final int STREAMS = 2 * GAMES;
    private static final int PLIES = 4;
    private static final int MOVES_PER_SECOND = 250;
    private static final int WORKERS = 20;

    private final ScriptedGame[] games = new ScriptedGame[GAMES];
    private final Timings answered = new Timings();
    private final Timings delivered = new Timings();
    private final CountDownLatch complete = new CountDownLatch(STREAMS);
    private final AtomicInteger outOfOrder = new AtomicInteger();
    private volatile long start;

    private Crowd() {}

    static void measure(ServiceProcess holder, ServiceProcess other) throws Exception {
        Report.heading("One instance holds " + STREAMS + " streams while games go on");
        Report.line("Live heap before", Heap.liveMegabytes(holder) + " MB");
        var crowd = new Crowd();
        try (var streams = new Streams(STREAMS)) {
            crowd.gather(streams, holder, other);
            crowd.play(holder, other);
            boolean allComplete = crowd.complete.await(1, MINUTES);
            Report.line("Move due to move answered", crowd.answered);
            Report.line("Move due to event received", crowd.delivered);
            Report.line("Streams with every event", STREAMS - crowd.complete.getCount());
            Report.line("Events repeated or out of order", crowd.outOfOrder);
            Report.line("Live heap with the streams", Heap.liveMegabytes(holder) + " MB");
            Report.line("Streams still open", streams.open());
            Report.target(
                    "all open, with every event once",
                    allComplete && crowd.outOfOrder.get() == 0 && streams.open() == STREAMS);
            Report.conditions();
        }
        Thread.sleep(3_000);
        Report.line("Live heap 3 s after they left", Heap.liveMegabytes(holder) + " MB");
    }

    private void gather(Streams streams, ServiceProcess holder, ServiceProcess other) throws Exception {
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(other)) {
                for (int number = worker; number < GAMES; number += WORKERS) {
                    games[number] = ScriptedGame.create(connection, ScriptedGame.LONG_CLOCK, number);
                    streams.follow(holder, games[number], new Spectator(number));
                    streams.follow(holder, games[number], new Spectator(number));
                }
            }
        });
    }

    private void play(ServiceProcess holder, ServiceProcess other) throws Exception {
        start = System.nanoTime() + 500_000_000;
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(worker % 2 == 0 ? holder : other)) {
                for (int ply = 0; ply < PLIES; ply++) {
                    for (int number = worker; number < GAMES; number += WORKERS) {
                        long due = due(number, ply);
                        Pace.sleepUntil(due);
                        games[number].move(connection);
                        answered.addSince(due);
                    }
                }
            }
        });
    }

    /** Moves are timed from a fixed schedule, so that a stall counts against every move that it holds up. */
    private long due(int game, int ply) {
        return start + ((long) ply * GAMES + game) * 1_000_000_000 / MOVES_PER_SECOND;
    }

    private final class Spectator implements Consumer<Streams.Event> {
        private final int game;
        private int ply;

        Spectator(int game) {
            this.game = game;
        }

        @Override
        public void accept(Streams.Event event) {
            // Version 1 is the creation, so the first move is version 2.
            if (!event.type().equals("moved") || event.version() != ply + 2) {
                outOfOrder.incrementAndGet();
                return;
            }
            delivered.addSince(due(game, ply));
            ply++;
            if (ply == PLIES) {
                complete.countDown();
            }
        }
    }
}
