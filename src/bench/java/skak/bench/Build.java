package skak.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import skak.postgres.EmbeddedPostgres;
import skak.process.ServiceProcess;

/** A packaged folder with a database of its own, to be measured in turn with others. */
record Build(String name, Path folder, Deployment deployment) implements AutoCloseable {
    /** What all games take in the database, with their indexes and any room that is left in their pages. */
    record Stored(long moves, long bytes, long walBytes) {}

    static Build of(String name, Path folder) throws IOException {
        return new Build(name, folder.toAbsolutePath(), Deployment.start());
    }

    ServiceProcess start() throws IOException {
        return deployment.addInstance(folder);
    }

    Stored stored() throws SQLException {
        EmbeddedPostgres postgres = deployment.postgres();
        try (var database = DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
                Statement sql = database.createStatement();
                ResultSet row = sql.executeQuery("""
                        select coalesce(sum(ply), 0), pg_total_relation_size('game') + pg_total_relation_size('game_event'),
                            pg_current_wal_lsn() - '0/0'
                        from game""")) {
            row.next();
            return new Stored(row.getLong(1), row.getLong(2), row.getLong(3));
        }
    }

    @Override
    public void close() {
        deployment.close();
    }
}
