package skak.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.Random;
import skak.process.ServiceProcess;

/** Times a move from its sending to one instance until a request waiting on the other has it. */
final class WakeUps {
    private static final int GAMES = 8;
    private static final Duration WARM_UP = Duration.ofSeconds(40);
    private static final Duration SPAN = Duration.ofSeconds(20);

    private WakeUps() {}

    static void measure(ServiceProcess first, ServiceProcess second) throws Exception {
        Report.heading("A move reaches a waiter on the other instance");
        Report.line("While warming up", play(first, second, WARM_UP));
        Report.conditions();
        Timings timings = play(first, second, SPAN);
        Report.line("Move sent to waiter answered", timings);
        Report.target("median within 25 ms", timings.percentileMs(50) <= 25);
        Report.conditions();
    }

    private static Timings play(ServiceProcess first, ServiceProcess second, Duration span) throws Exception {
        var timings = new Timings();
        long end = System.nanoTime() + span.toNanos();
        Crew.run(GAMES, worker -> {
            var random = new Random(worker);
            try (var mover = new Connection(worker % 2 == 0 ? first : second);
                    var waiter = new Connection(worker % 2 == 0 ? second : first)) {
                while (System.nanoTime() < end) {
                    var game = ScriptedGame.create(mover, ScriptedGame.LONG_CLOCK, random.nextInt());
                    while (game.hasMove() && System.nanoTime() < end) {
                        waiter.send("GET", game.path() + "?waitMs=30000&after=" + game.version(), null, "");
                        // Long enough for the waiter to be parked, and uneven, to keep out of step with any timer.
                        Thread.sleep(random.nextInt(25, 75));
                        long sent = System.nanoTime();
                        game.move(mover);
                        String seen = waiter.receive();
                        timings.addSince(sent);
                        if (new JsonObject(seen).getInteger("version") != game.version()) {
                            throw new IllegalStateException("A waiter was answered without the move: " + seen);
                        }
                    }
                }
            }
        });
        return timings;
    }
}
