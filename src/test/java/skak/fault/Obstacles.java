package skak.fault;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Ways to keep moves from being stored while the database is up and answers. */
final class Obstacles {
    /** As CREATE INDEX and VACUUM FULL take them. The first two let reads pass. */
    static final List<String> LOCKS = List.of(
            "game in share mode",
            "game_event in share mode",
            "game in access exclusive mode",
            "game_event in access exclusive mode");

    private Obstacles() {}

    static void lock(Database database, String lock, long heldMs) throws SQLException, InterruptedException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            sql.execute("lock table " + lock);
            Thread.sleep(heldMs);
            connection.rollback();
        }
    }

    /** The history cannot grow, as on a full disk. Rows still change in place, so a game stalls within a few moves. */
    static void failWrites(Database database, long failingMs) throws SQLException, InterruptedException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute("""
                    create function disk_full() returns trigger language plpgsql
                    as $$ begin raise 'No space left on device' using errcode = '53100'; end $$;
                    create trigger disk_full before insert on game_event for each row execute function disk_full()
                    """);
            Thread.sleep(failingMs);
            sql.execute("drop function disk_full cascade");
        }
    }
}
