package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class InputIT {
    @RegisterExtension
    final Visitors visitors = new Visitors();

    @Test
    void aGameIsStartedAndPlayedByKeyboardAlone() {
        Visitor both = visitors.atDesk().inLobby().expectingFailedRequests();
        Keyboard keys = both.page().keyboard();
        tabTo(both, "[name=side]");
        press(keys, "ArrowRight ArrowRight ArrowRight Tab Enter");
        both.sees("#headline", "White to move");

        assertThat(both.square("e2")).isFocused();
        press(keys, "Enter");
        both.hears("e4, empty, legal move").hears("e5, empty");
        press(keys, "Escape");
        both.hears("e4, empty");
        press(keys, "Space ArrowUp ArrowUp Enter");
        both.sees("#headline", "Black to move");
        assertThat(both.page().locator("#status")).containsText("White played e4.");

        tabTo(both, "[name=move]");
        keys.type("Ke7\n");
        both.sees("#notice", "e7");
        keys.type("nf6\n");
        both.seesMoves("1. e4 Nf6");
        assertThat(both.page().locator("#notice")).isEmpty();
    }

    @Test
    void aDraggedPieceMovesOnlyToALegalSquare() {
        Visitor both = visitors.atDesk()
                .inLobby()
                .setsUp("4k3/p7/8/8/8/8/8/4K2R w K -")
                .startsAs("Both");
        both.movable("e1").dragTo(both.square("e4"));
        both.hears("e1, white king").hears("g1, empty");
        both.movable("e1").dragTo(both.square("g1"));
        both.seesMoves("1. O-O").hears("f1, white rook");
        both.presses("Flip board").movable("a7").dragTo(both.square("a5"));
        both.seesMoves("1. O-O a5");
    }

    @Test
    void aFingerTapsOrDrags() {
        Visitor both = visitors.onPhone().inLobby().startsAs("Both");
        both.movable("e2").tap();
        both.square("e4").tap();

        CDPSession screen = both.page().context().newCDPSession(both.page());
        touch(screen, "touchStart", both.movable("g8"));
        touch(screen, "touchMove", both.square("g7"));
        touch(screen, "touchMove", both.square("f6"));
        touch(screen, "touchEnd", both.square("f6"));
        both.seesMoves("1. e4 Nf6");

        both.movable("e4").tap();
        both.square("e5").tap();
        both.seesMoves("1. e4 Nf6, 2. e5");
    }

    private static void press(Keyboard keys, String names) {
        List.of(names.split(" ")).forEach(keys::press);
    }

    private static void tabTo(Visitor visitor, String selector) {
        Locator reached = visitor.page().locator(selector + ":focus");
        for (int stops = 0; stops < 20 && reached.count() == 0; stops++) {
            visitor.page().keyboard().press("Tab");
        }
        assertThat(reached).hasCount(1);
    }

    /** Playwright can only tap, so a finger's drag is sent in Chromium's own protocol. */
    private static void touch(CDPSession screen, String type, Locator square) {
        BoundingBox box = square.boundingBox();
        String event = "{type: " + type + ", touchPoints: [{x: " + (box.x + box.width / 2) + ", y: "
                + (box.y + box.height / 2) + "}]}";
        screen.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
