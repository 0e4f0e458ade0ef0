package skak.bench;

import io.restassured.path.json.JsonPath;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import skak.postgres.EmbeddedPostgres;
import skak.process.ServiceProcess;

/**
 * Fills the game table by SQL with copies of two games that the service made, one active and one finished. The copies
 * have no events. They are numbered from 1, and each thousand is a tournament of ten players: p0 to p9, p10 to p19...
 */
final class GameFiller {
    private static final Instant FIRST_DAY = Instant.parse("2020-01-01T00:00:00Z");

    /** A year for each side, so that the sweeper has nothing to do. */
    private static final String MODEL = """
            {"white": {"name": "White"}, "black": {"name": "Black"}, "metadata": {"event": "Open", "round": "1"},
             "timeControl": {"totalMs": 31536000000, "start": "now"}}""";

    private static final String WHITE_REF = "'p' || n / 1000 * 10 + n % 10";
    private static final String BLACK_REF = "'p' || n / 1000 * 10 + (n + 1 + n / 10 % 9) % 10";

    /** What sets copy number n apart from its model. */
    private static final Map<String, String> OWN_VALUES = Map.of(
            "id",
            "md5(n::text)::uuid",
            "created_at",
            "timestamptz '" + FIRST_DAY + "' + n * interval '1 s'",
            "white_ref",
            WHITE_REF,
            "black_ref",
            BLACK_REF,
            "white_player",
            playerKey("white", WHITE_REF),
            "black_player",
            playerKey("black", BLACK_REF));

    private final EmbeddedPostgres postgres;
    private final String active;
    private final String finished;
    private int copies;

    /** The games will belong to the partner that has this key. */
    GameFiller(EmbeddedPostgres postgres, ServiceProcess instance, String key)
            throws IOException, InterruptedException {
        this(postgres, instance, key, MODEL);
    }

    private GameFiller(EmbeddedPostgres postgres, ServiceProcess instance, String key, String model)
            throws IOException, InterruptedException {
        this.postgres = postgres;
        try (var http = new Connection(instance)) {
            active = post(http, "/v1/games", key, model);
            finished = post(http, "/v1/games", key, model);
            post(http, "/v1/games/" + finished + "/adjudicate", key, "{\"result\": \"1-0\"}");
        }
    }

    /** Its games are between players. Of those only p0 need exist, and it must have been created already. */
    static GameFiller ofPlayers(EmbeddedPostgres postgres, ServiceProcess instance)
            throws IOException, InterruptedException {
        JsonObject model = new JsonObject(MODEL);
        try (var http = new Connection(instance)) {
            for (String side : List.of("white", "black")) {
                model.put(
                        side, JsonObject.of("player", Account.create(http, side).id()));
            }
        }
        return new GameFiller(postgres, instance, Deployment.PARTNER_KEY, model.encode());
    }

    static Instant createdAt(int copy) {
        return FIRST_DAY.plusSeconds(copy);
    }

    /** Adds copies until they and the two models number {@code games}. This share of the new ones is active. */
    void fillTo(int games, double activeShare) throws SQLException {
        int last = games - 2;
        try (var database = DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
                Statement sql = database.createStatement()) {
            // Steps of the golden ratio spread the active games evenly, in no rhythm that the players share.
            sql.execute("""
                    insert into game select %s from generate_series(%d, %d) n
                    join game model on model.id in ('%s', '%s') and model.finished = (n * 0.618034 %% 1 >= %s)
                    order by n""".formatted(values(sql), copies + 1, last, active, finished, activeShare));
            sql.execute("vacuum analyze game");
            sql.execute("checkpoint");
        }
        copies = Math.max(copies, last);
    }

    private static String playerKey(String side, String ref) {
        return """
                case when model.%s_player is null then null
                when %s = 'p0' then (select key from player where id = 'p0')
                else md5(%s)::uuid end""".formatted(side, ref, ref);
    }

    private static String values(Statement sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet none = sql.executeQuery("select * from game limit 0")) {
            for (int column = 1; column <= none.getMetaData().getColumnCount(); column++) {
                String name = none.getMetaData().getColumnName(column);
                values.add(OWN_VALUES.getOrDefault(name, "model." + name));
            }
        }
        return String.join(", ", values);
    }

    private static String post(Connection http, String path, String key, String body)
            throws IOException, InterruptedException {
        http.send("POST", path, key, body);
        return JsonPath.from(http.receive()).getString("id");
    }
}
