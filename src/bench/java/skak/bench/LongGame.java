package skak.bench;

import java.io.IOException;
import java.util.List;
import skak.game.Marathon;
import skak.process.ServiceProcess;

/** A game of 10,000 plies: what its late moves cost, and how its exports grow. */
final class LongGame {
    private static final int TENTH = Marathon.PLIES / 10;

    private LongGame() {}

    static void measure(ServiceProcess instance) throws Exception {
        Report.heading("A game of 10,000 plies");
        try (Connection http = new Connection(instance)) {
            ScriptedGame marathon =
                    ScriptedGame.create(http, "{\"fen\": \"" + Marathon.START + "\"}", Marathon.moves());
            play(marathon, http, TENTH);
            exports(marathon, instance, "At ply 1,000");
            play(marathon, http, 8 * TENTH);

            // In turns, so that a busy moment falls on both alike.
            Timings late = new Timings();
            Timings early = new Timings();
            ScriptedGame brief = null;
            for (int move = 0; move < TENTH; move++) {
                if (move % 80 == 0) {
                    brief = ScriptedGame.create(http, "{}", move);
                }
                timeMove(brief, http, early);
                timeMove(marathon, http, late);
            }
            exports(marathon, instance, "At ply 10,000");
            Report.line("A move of plies 1 to 80", early);
            Report.line("A move of plies 9,001 to 10,000", late);
        }
    }

    private static void play(ScriptedGame game, Connection http, int plies) throws IOException, InterruptedException {
        for (int ply = 0; ply < plies; ply++) {
            game.move(http);
        }
    }

    private static void timeMove(ScriptedGame game, Connection http, Timings timings)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        game.move(http);
        timings.addSince(start);
    }

    private static void exports(ScriptedGame game, ServiceProcess instance, String when)
            throws IOException, InterruptedException {
        for (String route : List.of("/pgn", "/moves", "/events")) {
            Timings timings = new Timings();
            int length = 0;
            for (int time = 0; time < 21; time++) {
                long start = System.nanoTime();
                length = instance.get(game.path() + route).body().length();
                timings.addSince(start);
            }
            Report.line(
                    when + ", " + route, Report.format("%,d bytes, median %.0f ms", length, timings.percentileMs(50)));
        }
    }
}
