package skak.store.game;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.chess.Color.BLACK;
import static skak.chess.Color.WHITE;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skak.auth.Caller;
import skak.chess.ByColor;
import skak.chess.Chess960;
import skak.chess.Color;
import skak.chess.Fen;
import skak.chess.Uci;
import skak.chess.Variant;
import skak.game.Command;
import skak.game.DrawRules;
import skak.game.Event;
import skak.game.Game;
import skak.game.HouseRules;
import skak.game.Opening;
import skak.game.Reason;
import skak.game.Referee;
import skak.game.RefusedException;
import skak.game.Ruling;
import skak.game.Table;
import skak.game.clock.Moment;
import skak.game.clock.TimeControl;
import skak.game.command.AcceptDraw;
import skak.game.command.DeclineDraw;
import skak.game.command.OfferDraw;
import skak.game.command.PlayMove;
import skak.game.command.Resign;
import skak.play.GameCreator;
import skak.play.GameSettings;
import skak.play.batch.CommandQueue;

/** Random games through the real commands and database, each then rebuilt from nothing but its stored events. */
@QuarkusTest
class ReplayTest {
    @Inject
    GameCreator creator;

    @Inject
    CommandQueue commands;

    @Inject
    GameReader games;

    @Inject
    EventRepository events;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void replayingAGamesEventsGivesItsStoredState(long seed) {
        Random random = new Random(seed);
        TimeControl control = seed % 3 == 0
                ? TimeControl.DEFAULT
                : Table.seconds(300 * (int) (seed % 3 - 1), 0, 2 * (int) (seed % 3 - 1));
        GameSettings settings = new GameSettings(
                ByColor.both(new GameSettings.Player("Þór", null)),
                control,
                seed % 2 == 0 ? Variant.STANDARD : Variant.CHESS960,
                seed % 2 == 0 ? null : Fen.write(Chess960.start((int) seed * 71)),
                List.of(),
                HouseRules.of(DrawRules.AUTOMATIC),
                Map.of(),
                null,
                null);
        Game game = creator.create(Caller.ANONYMOUS, settings, null)
                .await()
                .indefinitely()
                .snapshot()
                .game();
        UUID id = game.id();
        for (int step = 0; step < 150 && !game.isOver(); step++) {
            Command command = randomCommand(game, random);
            game = commands.submit(id, Caller.ANONYMOUS, stored -> command)
                    .onFailure(RefusedException.class)
                    .recoverWithItem(RefusedException::snapshot)
                    .await()
                    .indefinitely()
                    .game();
        }

        Game stored = games.read(List.of(id)).game(id);
        List<Event> history = events.between(id, 0, Integer.MAX_VALUE);
        Ruling replay =
                Referee.open(stored.origin(), Opening.none(stored.origin().start()), control, stored.seats());
        List<Event> replayed = new ArrayList<>(replay.events());
        while (replayed.size() < history.size()) {
            Event event = history.get(replayed.size());
            replay = Referee.rule(replay.game(), commandBehind(event), new Moment(event.at()));
            assertThat(replay.events()).isNotEmpty();
            replayed.addAll(replay.events());
        }
        assertThat(replayed).isEqualTo(history);
        assertThat(replay.game()).isEqualTo(stored).isEqualTo(game);
    }

    private static Command randomCommand(Game game, Random random) {
        Color anyone = random.nextBoolean() ? WHITE : BLACK;
        List<String> moves = Uci.legalMoves(game.board().position());
        int roll = random.nextInt(300);
        if (roll == 0) {
            return new Resign(anyone);
        }
        if (roll < 40) {
            return roll < 15 ? new OfferDraw(anyone, null) : new DeclineDraw(anyone, null);
        }
        return new PlayMove(game.board().turn(), moves.get(random.nextInt(moves.size())), null, roll < 55, false);
    }

    private static Command commandBehind(Event event) {
        Color by = Color.valueOf(event.by().name());
        return switch (event.type()) {
            case MOVED -> new PlayMove(by, event.move().san(), null, false, false);
            case DRAW_OFFERED -> new OfferDraw(by, null);
            case DRAW_DECLINED -> new DeclineDraw(by, null);
            default -> event.outcome().reason() == Reason.RESIGNATION ? new Resign(by) : new AcceptDraw(by, null);
        };
    }
}
