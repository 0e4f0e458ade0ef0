package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import skak.page.Organiser.Game;

class LayoutIT {
    @RegisterExtension
    final Visitors visitors = new Visitors();

    private static final int[][] SCREENS = {
        {667, 375}, {640, 360}, {568, 320}, {375, 553}, {320, 568}, {768, 1024}, {1366, 650}
    };

    @Test
    void theBoardBothClocksAnOfferAndTheResultAreOnEveryScreen() {
        Game game = visitors.organiser().creates("{'timeControl': {'totalMs': 5400000, 'perMoveMs': 600000}}");
        game.moves("e4 e5").act(game.token("black"), "draw/offer", "{}");
        Visitor white = visitors.onPhone().opens(game.invitation("white"));
        onEveryScreen(white, "[name=player]", "#joining button");
        white.presses("Join").sees("#subline", "offers a draw");
        onEveryScreen(white, "#board", "#near-player .clock", "#far-player .clock", "#subline", "#prompt");
        white.presses("Change name");
        onEveryScreen(white, "#question");
        white.presses("Cancel").presses("Accept draw").sees("#headline", "Draw");
        onEveryScreen(white, "#board", "#headline", "#subline");
    }

    @Test
    void anOffersButtonsCoverNothingThatCouldBeClickedAndMoveNothing() {
        Game game = visitors.organiser()
                .creates("{'timeControl': {'totalMs': 900000}}")
                .moves("e4 e5");
        Visitor white = visitors.atDesk().opens(game.seat("white")).isSeatedAs("white");
        List<List<Box>> before = new ArrayList<>();
        for (int[] screen : SCREENS) {
            white.page().setViewportSize(screen[0], screen[1]);
            before.add(Box.allOf(white.page().locator("#typing, #actions, #board")));
        }
        game.act(game.token("black"), "draw/offer", "{}");
        white.sees("#prompt", "Accept");
        for (int index = 0; index < SCREENS.length; index++) {
            white.page().setViewportSize(SCREENS[index][0], SCREENS[index][1]);
            Box answers = Box.allOf(white.page().locator("#prompt")).get(0);
            assertThat(Box.allOf(white.page().locator("#typing, #actions, #board")))
                    .isEqualTo(before.get(index))
                    .noneMatch(answers::overlaps);
        }
    }

    @Test
    void theMoveListOfAPhoneIsTallAndStaysWhereItIsRead() {
        Game game = visitors.organiser().creates("{'timeControl': {'totalMs': 900000}}");
        game.moves("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5");
        Locator list = visitors.onPhone()
                .opens(game.link())
                .sees("#moves", "13.")
                .page()
                .locator("#moves");
        assertThat(list.boundingBox().height)
                .isGreaterThan(8 * list.locator("li").first().boundingBox().height);
        assertThat(list).not().hasJSProperty("scrollTop", 0);

        list.evaluate("list => list.scrollTop = 0");
        game.move("white", "f4");
        assertThat(list).containsText("14.");
        assertThat(list).hasJSProperty("scrollTop", 0);
    }

    private static void onEveryScreen(Visitor visitor, String... selectors) {
        for (int[] screen : SCREENS) {
            visitor.page().setViewportSize(screen[0], screen[1]);
            visitor.page().evaluate("scrollTo(0, 0)");
            visitor.hasOnScreen(selectors);
        }
    }

    private record Box(double left, double top, double right, double bottom) {
        static List<Box> allOf(Locator elements) {
            return elements.all().stream()
                    .map(Locator::boundingBox)
                    .map(Box::of)
                    .toList();
        }

        static Box of(BoundingBox box) {
            return new Box(box.x, box.y, box.x + box.width, box.y + box.height);
        }

        boolean overlaps(Box other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }
    }
}
