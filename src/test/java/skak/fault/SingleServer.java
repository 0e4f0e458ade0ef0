package skak.fault;

import java.io.IOException;
import java.nio.file.Path;
import skak.postgres.Crashes;
import skak.postgres.EmbeddedPostgres;
import skak.postgres.UnpackedPostgres;

/** The embedded PostgreSQL, which needs nothing installed. */
final class SingleServer implements Database {
    private final EmbeddedPostgres postgres;

    SingleServer(Path home) {
        postgres = UnpackedPostgres.start(home);
    }

    @Override
    public String jdbcUrl() {
        return postgres.jdbcUrl();
    }

    @Override
    public String user() {
        return postgres.user();
    }

    @Override
    public String password() {
        return postgres.password();
    }

    @Override
    public void crash() throws IOException, InterruptedException {
        lose(0);
    }

    @Override
    public void lose(long downMs) throws IOException, InterruptedException {
        Crashes.crash(postgres);
        Thread.sleep(downMs);
        Crashes.restart(postgres);
    }

    @Override
    public void close() {
        postgres.close();
    }
}
