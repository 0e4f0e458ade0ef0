package skak.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import skak.api.Api;
import skak.api.Match;
import skak.api.Subscription;
import skak.game.Event;
import skak.game.Game;
import skak.game.Marathon;
import skak.game.Referee;
import skak.game.Ruling;
import skak.game.Snapshot;
import skak.game.clock.Moment;
import skak.game.command.PlayMove;

@QuarkusTest
class LongGameTest {
    @Inject
    GameReader games;

    @Inject
    GameWriter writer;

    @Inject
    DataSource database;

    @Test
    void aGameOfTenThousandPliesHasASmallRowAndAWholeHistory() throws Exception {
        List<String> moves = Marathon.moves();
        Match match = Match.create("{'fen': '" + Marathon.START + "'}");
        store(UUID.fromString(match.id()), moves.subList(0, Marathon.PLIES - 1));
        assertThat(match.play(moves.get(Marathon.PLIES - 1)).<Integer>path("ply"))
                .isEqualTo(Marathon.PLIES);
        assertThat(Api.verdict(match.post(match.white(), "/moves", "expectedPly=5000&move=" + moves.get(5000))))
                .isEqualTo("200");

        assertThat(Integer.parseInt(
                        Sql.run(database, "select pg_column_size(game) from game where id = '" + match.id() + "'")))
                .isLessThan(1500);
        // Not through the validator, which takes seconds over answers this long.
        assertThat(io.restassured.RestAssured.get(match.path() + "/moves")
                        .as(JsonNode.class)
                        .findValuesAsText("uci"))
                .isEqualTo(moves);
        assertThat(match.get("/pgn").asString()).contains("5000. ").hasSizeLessThan(40 * Marathon.PLIES);
        assertThat(match.get("/events?after=9000").<Integer>path("next")).isEqualTo(10_000);
        assertThat(match.get("/events?after=10000").<Map<String, Object>>path(""))
                .containsEntry("next", null);

        // Megabytes of backlog, which are sent only as fast as they are read.
        try (Subscription stream = Subscription.to(match, "?after=1")) {
            for (int version = 2; version <= Marathon.PLIES + 1; version++) {
                assertThat(stream.next()).isEqualTo("moved " + version);
            }
        }
    }

    /** In one commit, to keep the test quick. */
    private void store(UUID id, List<String> moves) {
        Reading reading = games.read(List.of(id));
        Moment moment = new Moment(reading.now());
        Game game = reading.game(id);
        List<Event> events = new ArrayList<>();
        for (String move : moves) {
            Ruling ruling = Referee.rule(game, new PlayMove(game.board().turn(), move, null, false, false), moment);
            game = ruling.game();
            events.addAll(ruling.events());
        }
        writer.write(List.of(new Change(
                new Snapshot(game, new Moment(games.read(List.of(id)).now())), events)));
    }
}
