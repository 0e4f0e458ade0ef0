package skak.bench;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import skak.process.ServiceProcess;

/** Times a player's list of its games on a small and a large database, each with an instance of its own. */
final class OwnGames {
    private static final int FEW = 1_000;
    private static final int MANY = 1_000_000;
    private static final double ACTIVE_SHARE = 0.2;
    private static final List<String> QUERIES = List.of("", "?status=active", "?status=finished", "?toMove=true");
    private static final Duration WARM_UP = Duration.ofSeconds(30);
    private static final Duration SPAN = Duration.ofSeconds(8);

    private record Store(ServiceProcess instance, Account player) {
        static Store of(Deployment deployment, int games) throws Exception {
            ServiceProcess instance = deployment.addInstance("-Xmx512m");
            try (var http = new Connection(instance)) {
                Account player = Account.create(http, "p0");
                GameFiller.ofPlayers(deployment.postgres(), instance).fillTo(games, ACTIVE_SHARE);
                return new Store(instance, player);
            }
        }

        String list(String query) throws IOException, InterruptedException {
            return Pages.get(instance, "/v1/me/games" + query, player.token());
        }

        int count(String query) throws IOException, InterruptedException {
            return new JsonObject(list(query)).getJsonArray("items").size();
        }
    }

    private record Row(String query, Timings small, Timings large) {}

    private OwnGames() {}

    static void measure(Scale scale) throws Exception {
        Report.heading(Report.format("A player's games, among %,d and among %,d", FEW, scale.of(MANY)));
        try (var one = Deployment.start();
                var other = Deployment.start()) {
            Store small = Store.of(one, FEW);
            Store large = Store.of(other, scale.of(MANY));
            time(small, large, scale.of(WARM_UP));
            double worst = 0;
            for (Row row : time(small, large, scale.of(SPAN))) {
                int listed = small.count(row.query());
                if (listed == 0 || listed != large.count(row.query())) {
                    throw new IllegalStateException("The pages of `" + row.query() + "` are empty, or differ.");
                }
                double ratio = row.large().percentileMs(50) / row.small().percentileMs(50);
                worst = Math.max(worst, ratio);
                Report.line("/v1/me/games" + row.query(), Report.format("%d games, ratio %.2f", listed, ratio));
                Report.line("  Small", row.small());
                Report.line("  Large", row.large());
            }
            scale.target("about the same, taken as at most 1.25 times", worst <= 1.25);
            Report.conditions();
        }
    }

    /** The queries and the databases take turns, so that a busy moment falls on all alike. */
    private static List<Row> time(Store small, Store large, Duration span) throws IOException, InterruptedException {
        List<Row> rows = QUERIES.stream()
                .map(query -> new Row(query, new Timings(), new Timings()))
                .toList();
        long end = System.nanoTime() + span.toNanos();
        while (System.nanoTime() < end) {
            for (Row row : rows) {
                time(small, row.query(), row.small());
                time(large, row.query(), row.large());
            }
        }
        return rows;
    }

    private static void time(Store store, String query, Timings timings) throws IOException, InterruptedException {
        long start = System.nanoTime();
        store.list(query);
        timings.addSince(start);
    }
}
