package skak.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.SessionFactory;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.query.spi.QueryInterpretationCache;
import org.junit.jupiter.api.Test;
import skak.chess.ByColor;
import skak.chess.Variant;
import skak.engine.GameCreator;
import skak.engine.GameSpec;
import skak.engine.batch.CommandQueue;
import skak.game.Command;
import skak.game.DrawRules;
import skak.game.Game;
import skak.game.GameSettings;
import skak.game.HouseRules;
import skak.game.Table;
import skak.game.clock.Beginning;
import skak.game.clock.TimeControl;
import skak.game.clock.Totals;
import skak.game.command.DeclineDraw;
import skak.game.command.DeclineTakeback;
import skak.game.command.OfferDraw;
import skak.game.command.OfferTakeback;
import skak.game.command.PlayMove;
import skak.game.command.Resign;
import skak.game.command.SetClock;
import skak.game.command.TakeSeat;
import skak.identity.Caller;
import skak.identity.Partner;

@QuarkusTest
class RowsTest {
    @Inject
    GameCreator creator;

    @Inject
    CommandQueue commands;

    @Inject
    GameReader reader;

    @Inject
    GameRepository games;

    @Inject
    SessionFactory hibernate;

    @Test
    void aRepeatedQueryForPlainValuesReusesItsPlan() {
        QueryInterpretationCache plans = hibernate
                .unwrap(SessionFactoryImplementor.class)
                .getQueryEngine()
                .getInterpretationCache();
        int before = plans.getNumberOfCachedQueryPlans();
        QuarkusTransaction.requiringNew().run(() -> {
            for (int query = 0; query < 200; query++) {
                assertThat(games.row(String.class, "select 'plain'")).isEqualTo("plain");
            }
        });
        // Background loops may run a few other queries for the first time meanwhile.
        assertThat(plans.getNumberOfCachedQueryPlans()).isBetween(before + 1, before + 50);
    }

    @Test
    void whatIsWrittenIsReadAlikeByTheBatchAndByHibernate() {
        GameSettings settings = new GameSettings(
                new TimeControl(
                        new Totals(
                                Duration.ofMinutes(15),
                                Duration.ofSeconds(2),
                                Duration.ofSeconds(1),
                                List.of(
                                        new Totals.Period(40, Duration.ZERO, Duration.ZERO),
                                        new Totals.Period(60, Duration.ofMinutes(5), null)),
                                new Totals.Odds(null, Duration.ZERO),
                                true),
                        Duration.ofMinutes(1),
                        new Beginning(Beginning.Start.NOW, Duration.ofHours(1), Table.START, Beginning.NoShow.FORFEIT)),
                Variant.CHESS960,
                "1k6/8/8/8/8/8/8/RK4R1 w AG -",
                new HouseRules(DrawRules.FIDE, 2, true, false, false),
                Map.of("Event", "\"Þing\""));
        GameSpec spec = new GameSpec(
                settings,
                List.of("Rg2", "Kc8", "Rg1", "Kb8"),
                new ByColor<>(
                        new GameSpec.Side("\"NULL\", {\\}", "NULL", null, null),
                        new GameSpec.Side(null, "", null, null)),
                "round 1",
                Map.of("a\"", "{b}\n"));
        UUID id = creator.create(new Caller("hash", new Partner("club", List.of(), null), ""), spec, "key")
                .await()
                .indefinitely()
                .snapshot()
                .game()
                .id();
        for (Command command : List.of(
                new TakeSeat(BLACK, "Þór", "hash", null),
                new SetClock(true, Map.of(BLACK, Duration.ofMinutes(-1))),
                new SetClock(false, Map.of()),
                new PlayMove(WHITE, "O-O-O", 4, true, false),
                new DeclineDraw(BLACK, 5),
                new OfferTakeback(WHITE, 5, null),
                new DeclineTakeback(BLACK, 5),
                new OfferDraw(BLACK, 5),
                new PlayMove(BLACK, "Kc7", 5, false, false),
                new OfferTakeback(BLACK, 6, null),
                // A plain move, which has a shorter statement, that ends both offers.
                new PlayMove(WHITE, "Rg2", 6, false, false),
                new Resign(WHITE))) {
            Game written = commands.submit(id, Caller.ANONYMOUS, stored -> command)
                    .await()
                    .indefinitely()
                    .game();
            assertThat(reader.read(List.of(id)).game(id)).isEqualTo(written);
            assertThat(QuarkusTransaction.requiringNew()
                            .call(() -> games.findGame(id).orElseThrow()))
                    .isEqualTo(written);
            assertThat(games.revisions(List.of(id, UUID.randomUUID())).stream()
                            .collect(Collectors.toMap(Revision::id, Revision::version)))
                    .isEqualTo(Map.of(id, written.version()));
        }
    }
}
