package skak.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import skak.chess.ByColor;
import skak.chess.Chess960;
import skak.chess.Fen;
import skak.chess.Move;
import skak.chess.Position;
import skak.chess.Uci;
import skak.game.DrawRules;
import skak.game.Event;
import skak.game.Game;
import skak.game.Table;

class ReadBackTest {
    private static final List<String> NAME_PARTS =
            List.of("\"", "\\", "]", "[", "{", "}", ";", "%", "(", " ", "Þór", "1-0", "♞", "😀");

    @Test
    void whateverWeWriteIsReadBack() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Position start = start(seed, random);
            ByColor<String> names = new ByColor<>(name(random), name(random));
            Table table = new Table(start, Table.seconds(seed % 2 * 600, 60, 0), DrawRules.AUTOMATIC, names);
            for (int left = random.nextInt(120); left > 0 && table.game().outcome() == null; left--) {
                Position position = table.game().board().position();
                table.play(Uci.write(position, anyMove(position, random)));
            }
            Game game = table.game();
            List<Event> moves = table.events().stream()
                    .filter(event -> event.move() != null)
                    .toList();
            String pgn = table.pgn();

            assertThat(AllGames.of(pgn + pgn))
                    .as("seed %d:%n%s", seed, pgn)
                    .hasSize(2)
                    .allSatisfy(read -> {
                        assertThat(read.error()).isNull();
                        assertThat(new ByColor<>(
                                        read.tags().get("White"), read.tags().get("Black")))
                                .isEqualTo(names);
                        assertThat(read.start()).isEqualTo(start);
                        assertThat(read.moves())
                                .isEqualTo(moves.stream()
                                        .map(event -> event.move().san())
                                        .toList());
                        assertThat(read.end()).isEqualTo(game.board().position());
                        assertThat(pgn).endsWith(read.result() + "\n\n");
                    });
        }
    }

    private static Position start(int seed, Random random) {
        return switch (seed % 5) {
            case 0 -> Position.initial();
            case 1 -> Chess960.start(518);
            case 2 -> Chess960.start(random.nextInt(Chess960.STARTS));
            case 3 -> Fen.parse("r3k2r/1P4p1/8/8/3pP3/8/1p6/R3K2R b KQkq e3 0 1");
            default -> Fen.parse("7k/8/5KQ1/8/8/8/p7/8 w - - 12 99");
        };
    }

    private static Move anyMove(Position position, Random random) {
        List<Move> legal = position.legalMoves();
        return legal.get(random.nextInt(legal.size()));
    }

    private static String name(Random random) {
        return random.ints(random.nextInt(8), 0, NAME_PARTS.size())
                .mapToObj(NAME_PARTS::get)
                .collect(Collectors.joining("", "A", ""));
    }
}
