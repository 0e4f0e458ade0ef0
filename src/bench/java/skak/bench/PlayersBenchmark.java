package skak.bench;

import java.util.ArrayList;
import java.util.List;
import skak.process.ServiceProcess;

/** Measures players and challenges on two instances. See docs/performance.md. */
public final class PlayersBenchmark {
    private static final List<String> PARTS = List.of("tokens", "challenges", "seeks", "streams", "games");

    private PlayersBenchmark() {}

    /** The arguments name the parts to run; with none, all run. With {@code trial} they run at a tenth of their size. */
    public static void main(String[] arguments) throws Exception {
        List<String> named = new ArrayList<>(List.of(arguments));
        Scale scale = named.remove("trial") ? Scale.TRIAL : Scale.FULL;
        List<String> parts = named.isEmpty() ? PARTS : named;
        if (!PARTS.containsAll(parts)) {
            System.err.println("The parts are " + PARTS + ", not " + parts + ".");
            System.exit(2);
        }
        Report.machine();
        if (!parts.stream().allMatch("games"::equals)) {
            measureOnOneDatabase(parts, scale);
        }
        if (parts.contains("games")) {
            OwnGames.measure(scale);
        }
    }

    private static void measureOnOneDatabase(List<String> parts, Scale scale) throws Exception {
        try (var deployment = Deployment.start()) {
            ServiceProcess first = deployment.addInstance(Deployment.FOR_CROWDS);
            ServiceProcess second = deployment.addInstance(Deployment.FOR_CROWDS);
            if (parts.contains("tokens")) {
                TokenRates.measure(first, scale);
            }
            if (parts.contains("challenges")) {
                ChallengeDelivery.measure(first, second, scale);
            }
            if (parts.contains("seeks")) {
                SeekBursts.measure(first, second, scale);
            }
            if (parts.contains("streams")) {
                OnlinePlayers.measure(first, second, scale);
            }
        }
    }
}
