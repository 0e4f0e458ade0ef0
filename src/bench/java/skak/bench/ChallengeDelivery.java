package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import skak.process.ServiceProcess;

/** Times a challenge from its sending to one instance until its player's stream on the other has it. */
final class ChallengeDelivery {
    private static final int PAIRS = 8;
    private static final Duration WARM_UP = Duration.ofSeconds(25);
    private static final Duration SPAN = Duration.ofSeconds(10);

    private record Arrival(String id, long at) {}

    private record Pair(ServiceProcess sendsTo, Account from, Account to, BlockingQueue<Arrival> arrivals) {}

    private ChallengeDelivery() {}

    static void measure(ServiceProcess first, ServiceProcess second, Scale scale) throws Exception {
        Report.heading("A challenge reaches a stream on the other instance");
        List<Account> players = Account.create(first, "rival", 2 * PAIRS);
        try (var streams = new Streams(PAIRS)) {
            List<Pair> pairs = new ArrayList<>();
            for (int number = 0; number < PAIRS; number++) {
                var pair = new Pair(
                        number % 2 == 0 ? first : second,
                        players.get(2 * number),
                        players.get(2 * number + 1),
                        new LinkedBlockingQueue<>());
                streams.followPlayer(number % 2 == 0 ? second : first, pair.to(), "challenge", data -> {
                    long at = System.nanoTime();
                    var challenge = new JsonObject(data);
                    if (challenge.getString("status").equals("pending")) {
                        pair.arrivals().add(new Arrival(challenge.getString("id"), at));
                    }
                });
                pairs.add(pair);
            }
            Report.line("While warming up", challenge(pairs, scale.of(WARM_UP)));
            Timings timings = challenge(pairs, scale.of(SPAN));
            Report.line("Challenge sent to event received", timings);
            scale.target("median within 25 ms", timings.percentileMs(50) <= 25);
            Report.conditions();
        }
    }

    private static Timings challenge(List<Pair> pairs, Duration span) throws Exception {
        var timings = new Timings();
        long end = System.nanoTime() + span.toNanos();
        Crew.run(PAIRS, worker -> {
            Pair pair = pairs.get(worker);
            String token = pair.from().token();
            String body = "{\"to\": \"" + pair.to().id() + "\"}";
            var random = new Random(worker);
            try (var http = new Connection(pair.sendsTo())) {
                while (System.nanoTime() < end) {
                    // Uneven, to keep out of step with any timer.
                    Thread.sleep(random.nextInt(25, 75));
                    long sent = System.nanoTime();
                    http.send("POST", "/v1/challenges", token, body);
                    String id = new JsonObject(http.receive()).getString("id");
                    timings.add(arrivalOf(id, pair) - sent);
                    http.send("POST", "/v1/challenges/" + id + "/cancel", token, "");
                    http.receive();
                }
            }
        });
        return timings;
    }

    private static long arrivalOf(String id, Pair pair) throws InterruptedException {
        while (true) {
            Arrival next = pair.arrivals().poll(1, MINUTES);
            if (next == null) {
                throw new IllegalStateException("The challenge " + id + " did not reach its stream.");
            }
            if (next.id().equals(id)) {
                return next.at();
            }
        }
    }
}
