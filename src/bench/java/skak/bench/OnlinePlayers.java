package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import skak.process.ServiceProcess;

/** Holds 10,000 players' streams on one instance, while each player gets a game and sees a move in it. */
final class OnlinePlayers {
    private static final int PLAYERS = 10_000;
    private static final int MOVES_PER_SECOND = 250;
    private static final int WORKERS = 20;

    private final List<Account> players;
    private final ScriptedGame[] games;
    private final CountDownLatch unaware;
    private final Timings delivered = new Timings();
    private volatile long start;

    private OnlinePlayers(List<Account> players) {
        this.players = players;
        this.games = new ScriptedGame[players.size() / 2];
        this.unaware = new CountDownLatch(players.size());
    }

    static void measure(ServiceProcess holder, ServiceProcess other, Scale scale) throws Exception {
        int count = scale.of(PLAYERS);
        Report.heading(Report.format("One instance holds %,d players' streams", count));
        var online = new OnlinePlayers(Account.create(other, "online", count));
        Report.line("Live heap before", Heap.liveMegabytes(holder) + " MB");
        try (var streams = new Streams(count)) {
            online.gather(streams, holder, other);
            online.move(holder, other);
            boolean allAware = online.unaware.await(1, MINUTES);
            Report.line("Move due to game received", online.delivered);
            Report.line("Streams that have their move", count - online.unaware.getCount());
            Report.line("Live heap with the streams", Heap.liveMegabytes(holder) + " MB");
            Report.line("Streams still open", streams.open());
            scale.target("all open, each with its move", allAware && streams.open() == count);
            Report.conditions();
        }
        Thread.sleep(3_000);
        Report.line("Live heap 3 s after they left", Heap.liveMegabytes(holder) + " MB");
    }

    private void gather(Streams streams, ServiceProcess holder, ServiceProcess other) throws Exception {
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(other)) {
                for (int number = worker; number < games.length; number += WORKERS) {
                    Account white = players.get(2 * number);
                    Account black = players.get(2 * number + 1);
                    streams.followPlayer(holder, white, "game", new Screen(number));
                    streams.followPlayer(holder, black, "game", new Screen(number));
                    games[number] = ScriptedGame.between(connection, white, black, number);
                }
            }
        });
    }

    private void move(ServiceProcess holder, ServiceProcess other) throws Exception {
        start = System.nanoTime() + 500_000_000;
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(worker % 2 == 0 ? holder : other)) {
                for (int number = worker; number < games.length; number += WORKERS) {
                    Pace.sleepUntil(due(number));
                    games[number].move(connection);
                }
            }
        });
    }

    /** Moves are timed from a fixed schedule, so that a stall counts against every move that it holds up. */
    private long due(int game) {
        return start + game * 1_000_000_000L / MOVES_PER_SECOND;
    }

    private final class Screen implements Consumer<String> {
        private final int game;
        private boolean aware;

        Screen(int game) {
            this.game = game;
        }

        @Override
        public void accept(String data) {
            if (!aware && new JsonObject(data).getInteger("ply") == 1) {
                aware = true;
                delivered.addSince(due(game));
                unaware.countDown();
            }
        }
    }
}
