package skak.bench;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import skak.process.ServiceProcess;

/** A player of the benchmarks' partner. */
record Account(String id, String token) {
    private static final int WORKERS = 16;

    static Account create(Connection connection, String id) throws IOException, InterruptedException {
        connection.send("POST", "/v1/players", Deployment.PARTNER_KEY, "{\"id\": \"" + id + "\"}");
        return new Account(id, new JsonObject(connection.receive()).getString("token"));
    }

    /** Their ids are the prefix and a number. */
    static List<Account> create(ServiceProcess instance, String prefix, int count)
            throws InterruptedException, ExecutionException {
        var accounts = new Account[count];
        Crew.run(WORKERS, worker -> {
            try (var connection = new Connection(instance)) {
                for (int number = worker; number < count; number += WORKERS) {
                    accounts[number] = create(connection, prefix + number);
                }
            }
        });
        return List.of(accounts);
    }
}
