package skak.bench;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The streams of a round's group, which time every move until it reaches each of them. */
final class Gallery {
    static final int STREAMS = 100;

    private final Round round;
    private final int firstVersion;

    /** The sum, over all streams and boards, of the latest version received. */
    private final AtomicLong received = new AtomicLong();

    private volatile Timings delivered = new Timings();

    private Gallery(Round round) {
        this.round = round;
        this.firstVersion = round.version();
    }

    /** Returns once every stream has every game. */
    static Gallery gather(Streams streams, String groupUrl, Round round) throws Exception {
        var gallery = new Gallery(round);
        for (int stream = 0; stream < STREAMS; stream++) {
            streams.followGroup(groupUrl, gallery.new Spectator());
        }
        gallery.awaitEveryMove();
        return gallery;
    }

    /** The timings of what arrives from now on. */
    Timings timeAfresh() {
        var fresh = new Timings();
        delivered = fresh;
        return fresh;
    }

    /** Fails if a stream stays behind on any board. */
    void awaitEveryMove() {
        long all = (long) STREAMS * Round.BOARDS * round.version();
        await("every move on every stream").atMost(Duration.ofMinutes(1)).until(() -> received.get() == all);
    }

    private final class Spectator implements Consumer<String> {
        private final int[] versions = new int[Round.BOARDS];

        @Override
        public void accept(String game) {
            int board = round.board(between(game, "\"id\":\"", '"'));
            int version = Integer.parseInt(between(game, "\"version\":", ','));
            // Moves that were merged into one event are each timed until it came.
            for (int next = Math.max(versions[board], firstVersion) + 1; next <= version; next++) {
                delivered.addSince(round.due(board, next));
            }
            received.addAndGet(version - versions[board]);
            versions[board] = version;
        }
    }

    /** Parsing thousands of games a second would take the cores from the service. */
    private static String between(String json, String before, char after) {
        int start = json.indexOf(before) + before.length();
        return json.substring(start, json.indexOf(after, start));
    }
}
