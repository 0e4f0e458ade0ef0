package skak.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;

/** A broadcast tool that polls a group's PGN. */
final class PgnPoller {
    private static final Duration EVERY = Duration.ofSeconds(1);
    private static final Pattern CLOCK = Pattern.compile("[%clk ", Pattern.LITERAL);

    /** From sending the request until the last byte. */
    record Fetch(long nanos, int bytes) {
        @Override
        public String toString() {
            return Report.format("%.0f ms, %,d bytes", nanos / 1e6, bytes);
        }
    }

    interface Play {
        void run() throws Exception;
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI url;
    private final int leastMoves;
    private String tag = "\"none\"";

    /** @param leastMoves a file with fewer fails the run */
    PgnPoller(String groupUrl, int leastMoves) {
        this.url = URI.create(groupUrl + "/pgn");
        this.leastMoves = leastMoves;
    }

    /** Polls from the start of the play until its end, and gives the polls that brought a file. */
    List<Fetch> during(Play play) throws Exception {
        List<Fetch> fetches = new ArrayList<>();
        var over = new CountDownLatch(1);
        Crew.run(2, worker -> {
            if (worker == 0) {
                play.run();
                over.countDown();
                return;
            }
            for (long due = System.nanoTime();
                    !over.await(due - System.nanoTime(), NANOSECONDS);
                    due = Math.max(due + EVERY.toNanos(), System.nanoTime())) {
                fetches.add(fetch());
            }
        });
        return fetches.stream().filter(fetch -> fetch.bytes() > 0).toList();
    }

    /** Only while nobody moves. */
    Fetch fetchUnchanged() throws IOException, InterruptedException {
        fetch();
        return fetch();
    }

    Fetch fetch() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(url)
                .header("If-None-Match", tag)
                .timeout(Duration.ofMinutes(1))
                .build();
        long sent = System.nanoTime();
        HttpResponse<byte[]> answer = http.send(request, BodyHandlers.ofByteArray());
        var fetch = new Fetch(System.nanoTime() - sent, answer.body().length);
        if (answer.statusCode() != 304) {
            long moves =
                    CLOCK.matcher(new String(answer.body(), UTF_8)).results().count();
            if (answer.statusCode() != 200 || moves < leastMoves) {
                throw new IOException("The PGN came with " + answer.statusCode() + " and " + moves + " moves.");
            }
            tag = answer.headers().firstValue("ETag").orElseThrow();
        }
        return fetch;
    }
}
