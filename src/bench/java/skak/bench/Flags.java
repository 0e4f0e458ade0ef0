package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import skak.process.ServiceProcess;

/** Times a flag from its deadline until a stream has it. The database and this process read the same clock. */
final class Flags {
    private static final int GAMES = 300;

    private Flags() {}

    static void measure(ServiceProcess first, ServiceProcess second) throws Exception {
        Report.heading("A flag is pushed to a stream");
        var timings = new Timings();
        var pushed = new CountDownLatch(2 * GAMES);
        var random = new Random(1);
        try (var streams = new Streams(2 * GAMES);
                var connection = new Connection(first)) {
            for (int number = 0; number < GAMES; number++) {
                String clock = "{\"perMoveMs\": " + random.nextInt(1000, 3000) + "}";
                var game = ScriptedGame.create(connection, "{\"timeControl\": " + clock + "}", number);
                for (ServiceProcess instance : new ServiceProcess[] {first, second}) {
                    streams.follow(instance, game, event -> {
                        if (event.type().equals("finished")) {
                            timings.add(lateness(Instant.now(), event).toNanos());
                            pushed.countDown();
                        }
                    });
                }
                // The clock starts once both sides have moved.
                game.move(connection);
                game.move(connection);
                Thread.sleep(random.nextInt(50));
            }
            if (!pushed.await(1, MINUTES)) {
                throw new IllegalStateException(pushed.getCount() + " streams never got their flag.");
            }
        }
        Report.line("Deadline to event received", timings);
        Report.target("all within 500 ms", timings.percentileMs(100) <= 500);
        Report.conditions();
    }

    private static Duration lateness(Instant received, Streams.Event finished) {
        JsonObject outcome = new JsonObject(finished.data()).getJsonObject("outcome");
        if (!outcome.getString("reason").equals("timeout")) {
            throw new IllegalStateException("A game did not end on time: " + outcome);
        }
        return Duration.between(Instant.parse(outcome.getString("at")), received);
    }
}
