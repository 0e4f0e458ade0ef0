package skak.chess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoveSyntaxTest {
    /** The trailing blank makes the text go through the patterns. */
    @ParameterizedTest
    @EnumSource
    void theShortcutForTwoSquaresAgreesWithThePatterns(PieceLetters notation) {
        for (int pair = 0; pair < 64 * 64; pair++) {
            String text = Square.at(pair / 64).toString() + Square.at(pair % 64);
            assertThat(MoveSyntax.parse(text, notation)).isEqualTo(MoveSyntax.parse(text + " ", notation));
        }
    }
}
