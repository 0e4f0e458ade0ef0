package skak.bench;

import java.time.Duration;
import java.util.List;
import skak.process.ServiceProcess;

/** Measures a large round that is played on one instance and broadcast from another. See docs/performance.md. */
public final class RoundBenchmark {
    private static final int PLIES = 80;
    private static final int WARM_UP_PLIES = 2;

    private RoundBenchmark() {}

    /** An argument gives the seconds from the first pairing to the start, within which all must be set up. */
    public static void main(String[] arguments) throws Exception {
        Duration notice = Duration.ofSeconds(arguments.length == 0 ? 15 : Integer.parseInt(arguments[0]));
        Report.machine();
        try (var deployment = Deployment.start();
                var streams = new Streams(Gallery.STREAMS)) {
            ServiceProcess hall = deployment.addInstance(Deployment.FOR_CROWDS);
            ServiceProcess broadcaster = deployment.addInstance(Deployment.FOR_CROWDS);

            Round round = Round.create(hall, notice);
            Report.heading(Round.BOARDS + " boards start at one instant");
            Report.line("Start to White's request answered", round.awaitStart(broadcaster));
            round.rush(PLIES);

            String group = broadcaster.url() + round.groupPath();
            var gallery = Gallery.gather(streams, group, round);
            var poller = new PgnPoller(group, Round.BOARDS * PLIES);

            Report.heading("While warming up");
            Report.line("PGN, the instance's first", poller.fetch());
            playPolled(round, gallery, poller, WARM_UP_PLIES);

            Report.heading(Round.MOVES_PER_SECOND + " moves a second reach " + Gallery.STREAMS + " streams");
            play(round, gallery, 1);

            Report.heading("The same, while the round's PGN is polled");
            List<PgnPoller.Fetch> fetches = playPolled(round, gallery, poller, 1);
            Report.line("PGN, every game changed", fetches.get(0));
            var later = new Timings();
            fetches.stream().skip(1).forEach(fetch -> later.add(fetch.nanos()));
            Report.line("PGN, a second later each", later);
            Report.target("each within 1 s", fetches.stream().allMatch(fetch -> fetch.nanos() <= 1_000_000_000));
            Report.line("PGN, unchanged (304)", poller.fetchUnchanged());
        }
    }

    private static List<PgnPoller.Fetch> playPolled(Round round, Gallery gallery, PgnPoller poller, int plies)
            throws Exception {
        return poller.during(() -> play(round, gallery, plies));
    }

    private static void play(Round round, Gallery gallery, int plies) throws Exception {
        Timings delivered = gallery.timeAfresh();
        Report.line("Move due to move answered", round.playAtPace(plies));
        gallery.awaitEveryMove();
        Report.line("Move due to game received", delivered);
        Report.target("median within 100 ms", delivered.percentileMs(50) <= 100);
        Report.conditions();
    }
}
