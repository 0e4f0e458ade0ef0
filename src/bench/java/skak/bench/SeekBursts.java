package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.Consumer;
import skak.process.ServiceProcess;

/** Players on two instances all seek within a second, and each is timed until its stream has its game. */
final class SeekBursts {
    private static final int PLAYERS = 1_000;
    private static final int WARM_UP_BURSTS = 8;
    private static final int BURSTS = 5;
    private static final int WORKERS = 20;

    /** No game is aborted during the run for want of a first move. */
    private static final String SEEK = "{\"timeControl\": {\"totalMs\": 300000, \"firstMoveMs\": 3600000}}";

    private final List<Account> players;
    private final List<Connection> connections = new ArrayList<>();
    private volatile Burst burst;

    private SeekBursts(List<Account> players) {
        this.players = players;
        this.burst = new Burst(players.size());
    }

    static void measure(ServiceProcess first, ServiceProcess second, Scale scale) throws Exception {
        int count = scale.of(PLAYERS);
        Report.heading(Report.format("%,d seeks within a second become %,d games", count, count / 2));
        var lobby = new SeekBursts(Account.create(first, "seeker", count));
        try (var streams = new Streams(count)) {
            for (int number = 0; number < count; number++) {
                ServiceProcess instance = number % 2 == 0 ? first : second;
                streams.followPlayer(instance, lobby.players.get(number), "game", lobby.new Seeker(number));
                lobby.connections.add(new Connection(instance));
            }
            for (int number = 0; number < WARM_UP_BURSTS; number++) {
                lobby.seek("While warming up");
            }
            Report.conditions();
            List<Double> seconds = new ArrayList<>();
            for (int number = 1; number <= BURSTS; number++) {
                seconds.add(lobby.seek("Burst " + number));
            }
            Collections.sort(seconds);
            Report.line(
                    "First seek to last game",
                    Report.format("median %.2f s, worst %.2f s", seconds.get(BURSTS / 2), seconds.get(BURSTS - 1)));
            scale.target("every burst within 3 s", seconds.get(BURSTS - 1) <= 3);
            Report.conditions();
        } finally {
            for (Connection connection : lobby.connections) {
                connection.close();
            }
        }
    }

    /** Gives the seconds from the first seek until every player has its game. */
    private double seek(String label) throws Exception {
        var now = new Burst(players.size());
        burst = now;
        var lastSent = new LongAccumulator(Math::max, now.start);
        Crew.run(WORKERS, worker -> {
            // No seek waits for another's answer, so a slow service does not thin the burst.
            for (int number = worker; number < players.size(); number += WORKERS) {
                Pace.sleepUntil(now.due(number));
                connections
                        .get(number)
                        .send("POST", "/v1/challenges", players.get(number).token(), SEEK);
                lastSent.accumulate(System.nanoTime());
            }
            for (int number = worker; number < players.size(); number += WORKERS) {
                connections.get(number).receive();
            }
        });
        if (!now.unpaired.await(1, MINUTES) || now.games.size() != players.size() / 2) {
            throw new IllegalStateException(
                    now.games.size() + " games were made, and " + now.unpaired.getCount() + " players have none.");
        }
        double seconds = (now.lastPaired.get() - now.start) / 1e9;
        Report.line(
                label,
                Report.format(
                        "sent in %.2f s, all paired in %.2f s; each waited %s",
                        (lastSent.get() - now.start) / 1e9, seconds, now.waited));
        return seconds;
    }

    private static final class Burst {
        /** The pause lets the burst before it die down. */
        final long start = System.nanoTime() + 500_000_000;

        final LongAccumulator lastPaired = new LongAccumulator(Math::max, start);
        final Set<String> games = ConcurrentHashMap.newKeySet();
        final Timings waited = new Timings();
        final CountDownLatch unpaired;
        private final int size;

        Burst(int size) {
            this.size = size;
            this.unpaired = new CountDownLatch(size);
        }

        long due(int player) {
            return start + player * 1_000_000_000L / size;
        }
    }

    private final class Seeker implements Consumer<String> {
        private final Set<String> known = new HashSet<>();
        private final int number;

        Seeker(int number) {
            this.number = number;
        }

        @Override
        public void accept(String game) {
            String id = new JsonObject(game).getString("id");
            if (known.add(id)) {
                Burst now = burst;
                now.games.add(id);
                now.waited.addSince(now.due(number));
                now.lastPaired.accumulate(System.nanoTime());
                now.unpaired.countDown();
            }
        }
    }
}
