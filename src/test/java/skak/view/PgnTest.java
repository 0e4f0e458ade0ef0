package skak.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import skak.chess.ByColor;
import skak.chess.Position;
import skak.game.DrawRules;
import skak.game.Table;

class PgnTest {
    @Test
    void aTimedGameHasItsTagsAndClocks() {
        Table table = new Table(
                Position.initial(),
                Table.seconds(180, 0, 2),
                DrawRules.AUTOMATIC,
                new ByColor<>("Þórður \"Tóti\" \\]", null));
        table.after(5000).play("f3").after(61_500).play("e5 g4 Qh4");
        assertThat(pgn(table)).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "2026.03.01"]
                [Round "-"]
                [White "Þórður \\"Tóti\\" \\\\]"]
                [Black "?"]
                [Result "0-1"]
                [Termination "normal"]
                [TimeControl "180+2"]
                [UTCDate "2026.03.01"]
                [UTCTime "12:00:00"]

                1. f3 {[%clk 0:02:57]} 1... e5 {[%clk 0:02:00]} 2. g4 {[%clk 0:02:59]}
                2... Qh4# {[%clk 0:02:02]} 0-1

                """);
    }

    @Test
    void aSetUpPositionKeepsItsMoveNumberAndSideToMove() {
        Table table = Table.from("k7/8/8/8/8/8/8/4K2R b - - 3 40", Table.seconds(0, 60, 0))
                .play("Kb8 Rh2 Kc8")
                .after(60_000);
        assertThat(table.status()).isEqualTo("1/2-1/2 timeout");
        assertThat(pgn(table))
                .contains(
                        "[FEN \"k7/8/8/8/8/8/8/4K2R b - - 3 40\"]\n[SetUp \"1\"]",
                        "[Termination \"time forfeit\"]",
                        "[TimeControl \"1/60\"]")
                .endsWith("\n\n40... Kb8 41. Rh2 Kc8 1/2-1/2\n\n");
    }

    @Test
    void aTotalOfUnderAMinuteHasItsClocksInHundredths() {
        assertThat(pgn(Table.timed(Table.seconds(59, 0, 0)).after(1951).play("e4")))
                .contains("{[%clk 0:00:57.04]}");
        assertThat(pgn(Table.timed(Table.seconds(60, 0, 0)).after(1951).play("e4")))
                .contains("{[%clk 0:00:58]}");
    }

    private static String pgn(Table table) {
        return table.pgn();
    }
}
