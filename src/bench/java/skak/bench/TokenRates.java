package skak.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import skak.process.ServiceProcess;

/** Compares the rate of moves by players' tokens with that by seats' tokens, in games of one partner. */
final class TokenRates {
    private static final int CONNECTIONS = 32;
    private static final int WARM_UP_ROUNDS = 8;
    private static final int ROUNDS = 25;

    /** One way to create a connection's game, and how long its creations took. */
    private record Kind(Creation creation, Timings created) {}

    private interface Creation {
        ScriptedGame create(Connection http, int worker) throws IOException, InterruptedException;
    }

    private final ServiceProcess instance;
    private final int plies;

    private TokenRates(ServiceProcess instance, int plies) {
        this.instance = instance;
        this.plies = plies;
    }

    static void measure(ServiceProcess instance, Scale scale) throws Exception {
        Report.heading("Moves by player token and by seat token");
        List<Account> players = Account.create(instance, "mover", 2 * CONNECTIONS);
        Creation between = (http, worker) ->
                ScriptedGame.between(http, players.get(2 * worker), players.get(2 * worker + 1), worker);
        var rates = new TokenRates(instance, scale.of(Scripts.PLIES));
        for (int round = 0; round < scale.of(WARM_UP_ROUNDS); round++) {
            rates.round(
                    "While warming up",
                    new Kind(ScriptedGame::ofPartner, new Timings()),
                    new Kind(between, new Timings()));
        }
        var seats = new Kind(ScriptedGame::ofPartner, new Timings());
        var own = new Kind(between, new Timings());
        List<Double> ratios = new ArrayList<>();
        for (int round = 1; round <= ROUNDS; round++) {
            ratios.add(rates.round("Round " + round, seats, own));
        }
        Collections.sort(ratios);
        double median = ratios.get(ROUNDS / 2);
        Report.line("Median ratio", Report.format("%.2f", median));
        scale.target("0.97 of the rate by seat token", median >= 0.97);
        Report.line("Creating a game with seats", seats.created());
        Report.line("Creating a game with players", own.created());
        Report.conditions();
    }

    /** Gives the ratio. In this order a steady drift in the machine's speed falls on both kinds alike. */
    private double round(String label, Kind seats, Kind own) throws Exception {
        double bySeat = seconds(seats);
        double byPlayer = seconds(own) + seconds(own);
        bySeat += seconds(seats);
        double moves = 2.0 * CONNECTIONS * plies;
        Report.line(
                label,
                Report.format(
                        "by player %,.0f/s, by seat %,.0f/s, ratio %.2f",
                        moves / byPlayer, moves / bySeat, bySeat / byPlayer));
        return bySeat / byPlayer;
    }

    /** How long the moves of one game for each connection take. The games are created before, and resigned after. */
    private double seconds(Kind kind) throws Exception {
        var games = new ScriptedGame[CONNECTIONS];
        var connections = new ArrayList<Connection>();
        try {
            while (connections.size() < CONNECTIONS) {
                connections.add(new Connection(instance));
            }
            Crew.run(CONNECTIONS, worker -> {
                long sent = System.nanoTime();
                games[worker] = kind.creation().create(connections.get(worker), worker);
                kind.created().addSince(sent);
            });
            long start = System.nanoTime();
            Crew.run(CONNECTIONS, worker -> {
                for (int ply = 0; ply < plies; ply++) {
                    games[worker].move(connections.get(worker));
                }
            });
            double seconds = (System.nanoTime() - start) / 1e9;
            Crew.run(CONNECTIONS, worker -> games[worker].resign(connections.get(worker)));
            return seconds;
        } finally {
            for (Connection connection : connections) {
                connection.close();
            }
        }
    }
}
