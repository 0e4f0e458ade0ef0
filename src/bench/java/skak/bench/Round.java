package skak.bench;

import static java.time.temporal.ChronoUnit.MILLIS;
import static java.util.Objects.requireNonNull;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import skak.process.ServiceProcess;

/** One partner's group of games under FIDE clocks, which start together and are all played through one instance. */
final class Round {
    static final int BOARDS = 500;
    static final int MOVES_PER_SECOND = 50;

    private static final int WORKERS = 25;
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(15);

    private final ServiceProcess hall;
    private final Instant startAt;
    private final ScriptedGame[] games = new ScriptedGame[BOARDS];
    private final Map<String, Integer> boardById = new ConcurrentHashMap<>();
    private final Map<Integer, Long> startOfPly = new ConcurrentHashMap<>();
    private volatile String groupId = "";

    private Round(ServiceProcess hall, Instant startAt) {
        this.hall = hall;
        this.startAt = startAt;
    }

    static Round create(ServiceProcess hall, Duration notice) throws Exception {
        var round = new Round(hall, Instant.now().plus(notice).truncatedTo(MILLIS));
        round.onEveryBoard(1, (connection, board, pass) -> round.pair(connection, board));
        return round;
    }

    String groupPath() {
        return "/v1/groups/" + groupId;
    }

    int board(String gameId) {
        return requireNonNull(boardById.get(gameId));
    }

    /** Between calls that play, all games have the same. */
    int version() {
        return games[0].version();
    }

    /** Has every White wait for its turn, and times the answers from the start. Fails unless all clocks began at it. */
    Timings awaitStart(ServiceProcess instance) throws Exception {
        var late = new Timings();
        List<Connection> waiters = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (ScriptedGame game : games) {
            var waiter = new Connection(instance);
            game.askForWhitesTurn(waiter);
            waiters.add(waiter);
        }
        Duration ahead = Duration.between(Instant.now(), startAt);
        if (ahead.isNegative()) {
            throw new IllegalStateException("The round began before it was set up. Give more seconds as the argument.");
        }
        Report.line("All had asked, ahead by", ahead.toMillis() + " ms");
        for (Connection waiter : waiters) {
            try (waiter) {
                answers.add(waiter.receive());
                late.add(Duration.between(startAt, Instant.now()).toNanos());
            }
        }
        for (String answer : answers) {
            JsonObject clock = new JsonObject(answer).getJsonObject("clock");
            if (!"white".equals(clock.getString("running"))
                    || !clock.getInstant("deadline").equals(startAt.plus(DEFAULT_TIME))) {
                throw new IllegalStateException("A board did not start at " + startAt + ": " + answer);
            }
        }
        return late;
    }

    /** Plays so many plies on every board, as fast as they are taken. */
    void rush(int plies) throws Exception {
        onEveryBoard(plies, (connection, board, pass) -> games[board].move(connection));
    }

    /** Plays so many plies on every board to a fixed schedule, so that a stall counts against every move that it holds up. */
    Timings playAtPace(int plies) throws Exception {
        var answered = new Timings();
        int first = version() + 1;
        long start = System.nanoTime();
        for (int pass = 0; pass < plies; pass++) {
            startOfPly.put(first + pass, start + nanosFor(pass * BOARDS));
        }
        onEveryBoard(plies, (connection, board, pass) -> {
            long due = due(board, first + pass);
            Pace.sleepUntil(due);
            games[board].move(connection);
            answered.addSince(due);
        });
        return answered;
    }

    /** When the move that gives this board this version was to be sent. */
    long due(int board, int version) {
        return requireNonNull(startOfPly.get(version)) + nanosFor(board);
    }

    private static long nanosFor(int moves) {
        return moves * 1_000_000_000L / MOVES_PER_SECOND;
    }

    private void pair(Connection connection, int board) throws Exception {
        connection.send(
                "POST",
                "/v1/games",
                Deployment.PARTNER_KEY,
                Report.format("""
                {"white": {"name": "White %d"}, "black": {"name": "Black %d"}, "drawRules": "fide", "group": "round-1",
                 "tags": {"Event": "Benchmark Open", "Round": "1", "Board": "%d"},
                 "timeControl": {"totalMs": 5400000, "incrementMs": 30000, "periods": [{"afterMove": 40, "addMs": 1800000}],
                                 "start": "now", "startAt": "%s", "firstMoveMs": %d, "noShow": "forfeit"}}
                """, board, board, board + 1, startAt, DEFAULT_TIME.toMillis()));
        var created = new JsonObject(connection.receive());
        games[board] = new ScriptedGame(created, Scripts.number(board));
        boardById.put(created.getString("id"), board);
        groupId = created.getString("groupId");
    }

    private interface Step {
        void take(Connection connection, int board, int pass) throws Exception;
    }

    private void onEveryBoard(int passes, Step step) throws Exception {
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(hall)) {
                for (int pass = 0; pass < passes; pass++) {
                    for (int board = worker; board < BOARDS; board += WORKERS) {
                        step.take(connection, board, pass);
                    }
                }
            }
        });
    }
}
