package skak.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skak.store.embedded.EmbeddedPostgres;

class ExternalDatabaseIT {
    @Test
    void aConfiguredDatabaseIsTheOnlyOneAndReadinessFollowsItThroughACrash(@TempDir Path home, @TempDir Path elsewhere)
            throws Exception {
        try (var postgres = EmbeddedPostgres.start(elsewhere);
                var service = ServiceProcess.in(home).database(postgres).start()) {
            OpenGame game = OpenGame.create(service);
            game.white(service, "d4");
            assertThat(home).as("no data folder was made").isEmptyDirectory();
            assertThat(service.log()).doesNotContain("embedded PostgreSQL", postgres.password());

            postgres.crash();
            await().until(() -> service.get("/q/health/ready").statusCode() == 503);
            assertThat(service.get("/q/health/live").statusCode()).isEqualTo(200);

            postgres.restart();
            service.awaitReady();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> service.get(game.path()).statusCode() == 200);
            game.assertKept(service, "d4");
        }
    }

    @Test
    void aWrongPasswordStopsTheStartInALine(@TempDir Path home) throws Exception {
        try (var postgres = EmbeddedPostgres.start(home);
                var service = ServiceProcess.in(home)
                        .database(postgres)
                        .env("QUARKUS_DATASOURCE_PASSWORD", "not-the-one")
                        .launch()) {
            assertThat(service.awaitExit()).isEqualTo(1);
            assertThat(service.log()).contains("QUARKUS_DATASOURCE_JDBC_URL").doesNotContain("not-the-one", "\tat ");
        }
    }
}
