package skak.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import skak.api.Api;
import skak.api.Match;
import skak.database.Sql;
import skak.engine.GameItem;
import skak.identity.Caller;
import skak.player.Member;

@QuarkusTest
@Timeout(60)
class TopicsTest {
    @Inject
    Topics topics;

    @Inject
    Vertx vertx;

    @Inject
    DataSource database;

    @Test
    void aPlayersKeyGivenAsAGroupsIdHearsNothingOfThatPlayer() throws Exception {
        Member anna = Member.ofClub();
        UUID key = UUID.fromString(Sql.run(database, "select key from player where id = '" + anna.id() + "'"));
        // Opened and not loaded, as a stream's is in the moment before it is refused.
        Watcher ofGroup = open(GameItem.GROUP.of(key));
        Watcher ofPlayer = open(GameItem.PLAYER.of(key));
        try {
            anna.play(Member.ofClub(), "").play("e4");
            await().until(() -> ofPlayer.feed().newest() instanceof GameItem game
                    && game.snapshot().game().board().ply() == 1);
            assertThat(ofGroup.feed().isEmpty()).isTrue();
        } finally {
            ofGroup.close();
            ofPlayer.close();
        }
    }

    /** A group's feed that has not been loaded is left out of the poll, so only the notification can fill it. */
    @Test
    void whatIsUnreadableInANotificationIsPassedOver() throws Exception {
        Response created = Api.create("{'group': '" + UUID.randomUUID() + "'}");
        Match.of(created).get();
        String group = created.path("groupId");
        Watcher watcher = open(GameItem.GROUP.of(UUID.fromString(group)));
        String listeners = "select string_agg(pid::text, ' ') from pg_stat_activity where query = 'listen skak_topics'";
        String before = Sql.run(database, listeners);
        try {
            Sql.run(
                    database,
                    "notify skak_topics; notify skak_topics, 'other ?, game game:1 : planet:%1$s game:%2$s,group:%1$s'"
                            .formatted(group, created.path("id")));
            await().until(() -> !watcher.feed().isEmpty());
            assertThat(Sql.run(database, listeners))
                    .as("the one session listens on")
                    .matches("[0-9]+")
                    .isEqualTo(before);
        } finally {
            watcher.close();
        }
    }

    @Test
    void changesAreAnnouncedOnlyWhileAnotherInstanceGreets() throws Exception {
        try (Connection other = database.getConnection();
                Statement sql = other.createStatement()) {
            sql.execute("listen skak_topics");
            try {
                await().atMost(Duration.ofSeconds(30)).until(() -> !announcesANewGame(other));
                await().until(() -> {
                    sql.execute("notify skak_topics, 'other'");
                    return announcesANewGame(other);
                });
            } finally {
                sql.execute("unlisten *");
            }
        }
    }

    /** The instance's own payloads come in order, so a game's comes before the second greeting that follows it. */
    private static boolean announcesANewGame(Connection listening) throws SQLException {
        PGConnection session = listening.unwrap(PGConnection.class);
        session.getNotifications();
        String id = Api.create("{'group': '" + UUID.randomUUID() + "'}").path("id");
        for (int greetings = 0; greetings < 2; ) {
            PGNotification[] heard = session.getNotifications(10_000);
            assertThat(heard).as("a greeting or an announcement").isNotEmpty();
            for (PGNotification notification : heard) {
                if (notification.getParameter().contains(id)) {
                    return true;
                }
                greetings += notification.getParameter().matches("[-0-9a-f]+") ? 1 : 0;
            }
        }
        return false;
    }

    private Watcher open(Topic topic) throws Exception {
        CompletableFuture<Watcher> opened = new CompletableFuture<>();
        vertx.runOnContext(nothing ->
                opened.complete(topics.open(topic, Caller.ANONYMOUS, false, 1).orElseThrow()));
        return opened.get();
    }
}
