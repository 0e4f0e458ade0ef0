package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GameIT {
    @RegisterExtension
    final Visitors visitors = new Visitors();

    @Test
    void twoBrowsersPlayToMateWhileAThirdWatches() {
        Visitor white = visitors.atDesk().inLobby().fills("Your name", "Þórður").startsAs("White");
        Visitor black = visitors.atDesk().opens(white.invitation()).isSeatedAs("black");
        Visitor spectator = visitors.atDesk().opens(white.spectatorLink()).sees("#headline", "White to move");
        black.sees("#far-player", "Þórður");
        assertThat(white.page().locator("#invitation")).isHidden();
        assertThat(black.page().locator("[data-square]").first()).hasAttribute("data-square", "h1");
        assertThat(spectator.page().locator(".movable, #actions:visible")).hasCount(0);
        assertThat(black.page()).hasTitle("White to move · Skák");

        white.clicks("f2", "f3");
        assertThat(black.page()).hasTitle("● Your move · Skák");
        black.clicks("e7", "e5");
        white.clicks("g2", "g4");
        black.clicks("d8", "h4");

        for (Visitor each : List.of(white, black, spectator)) {
            each.sees("#headline", "Black wins, 0–1")
                    .sees("#subline", "Checkmate.")
                    .seesMoves("1. f3 e5, 2. g4 Qh4#");
            each.hears("e1, white king, in check").hears("h4, black queen, last move");
        }
        Download pgn = spectator
                .page()
                .waitForDownload(
                        () -> spectator.page().getByText("Download PGN").click());
        assertThat(pgn.path()).content(UTF_8).contains("[White \"Þórður\"]", "Qh4#");
        spectator.page().reload();
        spectator.seesMoves("1. f3 e5, 2. g4 Qh4#");
    }

    @Test
    void aPromotionAsksForItsPieceAndCanBeCalledOff() {
        Visitor both = visitors.atDesk()
                .inLobby()
                .setsUp("8/1P5k/7p/8/8/8/8/K7 b - - 0 40")
                .startsAs("Both");
        both.clicks("h6", "h5").clicks("b7", "b8").presses("Cancel").hears("b7, white pawn");
        both.clicks("b7", "b8").presses("Knight").seesMoves("40. h5, 41. b8=N").hears("b8, white knight, last move");
    }

    @Test
    void theMovesCountdownRunsByTheServicesTimeUntilTheFlagFalls() {
        Visitor both = visitors.atDesk();
        both.page().clock().setFixedTime("2001-01-01T00:00:00Z");
        both.inLobby().chooses("Custom").fills("Move limit, s", "3").startsAs("Both");
        both.clicks("e2", "e4").clicks("e7", "e5");
        assertThat(both.page().locator("#near-player .countdown"))
                .hasText(Pattern.compile("^this move 0:0[012]\\.\\d$"));
        both.sees("#headline", "Black wins").sees("#subline", "White ran out of time for the move.");
        both.sees("#near-player .clock", "4:57").sees("#far-player .clock", "5:00");
    }

    @Test
    void aDrawIsOfferedDeclinedAndThenAgreed() {
        Visitor black = visitors.atDesk().inLobby().startsAs("Black");
        Visitor white = visitors.atDesk().opens(black.invitation()).isSeatedAs("white");
        white.presses("Offer draw");
        black.sees("#subline", "White offers a draw.").presses("Decline");
        white.sees("#subline", "Black declined the draw.");
        black.presses("Offer draw");
        white.presses("Accept draw");
        black.sees("#headline", "Draw, ½–½").sees("#subline", "The players agreed");
    }

    @Test
    void resigningNeedsASecondYesAndAbortingIsForTheFirstMoves() {
        Visitor both =
                visitors.atDesk().inLobby().startsAs("Both").presses("Abort").sees("#headline", "Game aborted");
        both.inLobby().startsAs("Both").clicks("e2", "e4").clicks("e7", "e5").seesMoves("1. e4 e5");
        assertThat(both.page().locator("#abort")).isHidden();
        both.presses("Resign").presses("Cancel").clicks("d2", "d4").sees("#headline", "Black to move");
        both.presses("Resign").presses("Yes, resign").sees("#subline", "Black resigned.");
    }

    @Test
    void namesFullOfMarkupStayTextAndFitAPhone() {
        String name = "<img src=x onerror=alert(1)></bdi><script>alert(2)</script>&amp;\"'" + "W".repeat(30);
        Visitor white = visitors.atDesk().inLobby().fills("Your name", name).startsAs("White");
        Visitor black = visitors.onPhone().opens(white.invitation()).sees("#far-player .name", name);
        black.fills("Name to show", "<b>Ása</b>").presses("Save");
        white.sees("#far-player .name", "<b>Ása</b>").clicks("e2", "e4");
        black.clicks("e7", "e5").seesMoves("1. e4 e5");
        assertThat(black.page().locator(".name *")).hasCount(0);
        assertThat(black.page().evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(360);
        assertThat(black.page().locator("#far-player .clock")).isInViewport();
    }
}
