package skak.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import skak.api.Subscription;
import skak.postgres.EmbeddedPostgres;
import skak.postgres.UnpackedPostgres;

/** Two instances behind PgBouncer in transaction mode, set up as docs/operations.md says. */
@Timeout(180)
class PgBouncerIT {
    private static final Path PROGRAM = Path.of(System.getProperty("skak.test.pgbouncer", "/usr/sbin/pgbouncer"));

    @Test
    void gamesArePlayedAndFollowedThroughIt(@TempDir Path home) throws Exception {
        assumeTrue(Files.isExecutable(PROGRAM), "PgBouncer is not installed");
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        try (var postgres = UnpackedPostgres.start(home)) {
            Process bouncer = startBouncer(home, postgres, port);
            Supplier<ServiceProcess.Setup> pooled = () -> ServiceProcess.in(home)
                    .database(postgres)
                    .env(
                            "QUARKUS_DATASOURCE_JDBC_URL",
                            "jdbc:postgresql://127.0.0.1:" + port + "/postgres?prepareThreshold=0");
            try (var polling = pooled.get().start();
                    var listening = pooled.get()
                            .env("SKAK_LISTEN_JDBC_URL", postgres.jdbcUrl())
                            .start()) {
                for (List<ServiceProcess> pair : List.of(List.of(polling, listening), List.of(listening, polling))) {
                    OpenGame game = OpenGame.create(pair.get(0));
                    try (Subscription stream = new Subscription(pair.get(1).url() + game.path() + "/stream?after=1")) {
                        game.white(pair.get(0), "f3");
                        game.black(pair.get(1), "e5");
                        game.white(pair.get(0), "g4");
                        game.black(pair.get(0), "Qh4");
                        assertThat(stream.rest())
                                .containsSubsequence("moved 2", "moved 3", "moved 4", "moved 5", "finished 6");
                    }
                    game.assertKept(pair.get(1), "f3", "e5", "g4", "Qh4#");
                }
                assertThat(polling.log())
                        .as("it does not listen on a session that others are lent")
                        .containsOnlyOnce("A pooler");
                assertThat(listening.log()).doesNotContain("A pooler");
                assertThat(polling.log() + listening.log()).doesNotContain("WARN", "ERROR");
            } finally {
                bouncer.destroyForcibly().waitFor();
            }
        }
    }

    private static Process startBouncer(Path home, EmbeddedPostgres postgres, int port) throws IOException {
        Path users = Files.writeString(
                home.resolve("users.txt"), "\"%s\" \"%s\"\n".formatted(postgres.user(), postgres.password()));
        Path settings = Files.writeString(home.resolve("pgbouncer.ini"), """
                [databases]
                postgres = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                pool_mode = transaction
                default_pool_size = 3
                server_round_robin = 1
                ignore_startup_parameters = extra_float_digits
                """.formatted(postgres.port(), port, users));
        List<String> command = new ArrayList<>(List.of(PROGRAM.toString(), settings.toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(1, List.of("-u", "nobody"));
            home.toFile().setExecutable(true, false);
        }
        Path log = home.resolve("pgbouncer.log");
        Process bouncer = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await().until(() -> !bouncer.isAlive() || Files.readString(log).contains("process up"));
        assertThat(bouncer.isAlive()).as(Files.readString(log)).isTrue();
        return bouncer;
    }
}
