package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import skak.process.ServiceProcess;

class RecoveryIT {
    @RegisterExtension
    final Visitors visitors = new Visitors();

    @Test
    void aSeatSurvivesAReloadAndItsInvitationServesNobodyElse() {
        Visitor white = visitors.atDesk().inLobby().startsAs("White");
        String invitation = white.invitation();
        Visitor black = visitors.atDesk().opens(invitation).isSeatedAs("black");
        white.clicks("e2", "e4").seesMoves("1. e4");

        white.page().reload();
        black.page().reload();
        black.isSeatedAs("black").clicks("e7", "e5");
        white.isSeatedAs("white").clicks("g1", "f3").seesMoves("1. e4 e5, 2. Nf3");

        Visitor late = visitors.atDesk().expectingFailedRequests().opens(invitation);
        late.sees("#notice", "already been used").seesMoves("1. e4 e5, 2. Nf3");
        assertThat(late.page()).hasURL(white.spectatorLink());
        assertThat(late.page().locator("#actions")).isHidden();

        black.opens("about:blank").opens(invitation).isSeatedAs("black");
        black.opens("about:blank")
                .opens(white.spectatorLink())
                .page()
                .getByText("Return to your seat")
                .click();
        black.isSeatedAs("black").clicks("b8", "c6").seesMoves("1. e4 e5, 2. Nf3 Nc6");
    }

    @Test
    void aSeatIsKeptWhenItsAnswerIsLostAndThePageReloaded() {
        Visitor black = visitors.atDesk().inLobby().startsAs("Black");
        Visitor white = visitors.atDesk().expectingFailedRequests();
        List<Integer> unanswered = new ArrayList<>();
        white.page()
                .route("**/seat", route -> unanswered.add(route.fetch().status()), new Page.RouteOptions().setTimes(1));
        white.opens(black.invitation()).page().waitForCondition(() -> unanswered.contains(200));
        assertThat(white.page().url()).doesNotContain("invite");

        white.page().reload();
        white.isSeatedAs("white").clicks("e2", "e4");
        black.seesMoves("1. e4");
    }

    @Test
    void aSeatIsKeptWhenAReloadOvertakesTheChangeOfAddress() {
        Visitor black = visitors.atDesk().inLobby().startsAs("Black");
        Visitor white = visitors.atDesk().opens(black.invitation()).isSeatedAs("white");
        String before = white.page().url().replace("as=white", "as=guest");
        white.opens("about:blank").opens(before).isSeatedAs("white");
    }

    @Test
    void aCreationOrAMoveWhoseAnswerIsLostHappensOnce() {
        Visitor both = visitors.atDesk().expectingFailedRequests().inLobby();
        List<String> keys = new ArrayList<>();
        both.page().onRequest(request -> {
            if (request.url().endsWith("/games")) {
                keys.add(request.headers().get("idempotency-key"));
            }
        });
        loseAnswers(both, "**/games", 1);
        both.startsAs("Both");
        assertThat(keys).hasSize(2).doesNotContainNull().containsOnly(keys.get(0));

        List<Integer> lost = loseAnswers(both, "**/moves", 2);
        both.clicks("e2", "e4").clicks("e7", "e5").seesMoves("1. e4 e5");
        assertThat(lost).containsExactly(200, 200);
    }

    @Test
    void bothBrowsersCarryOnAfterARestartWithAMoveMadeDuringIt() throws IOException {
        Visitor white = visitors.atDesk()
                .expectingFailedRequests()
                .inLobby()
                .chooses("No clock")
                .startsAs("White");
        Visitor black = visitors.atDesk().expectingFailedRequests().opens(white.invitation());
        white.clicks("e2", "e4");
        black.seesMoves("1. e4");

        visitors.site()
                .whileDown(() -> black.sees("#connection", "Reconnecting").clicks("e7", "e5"));

        white.clicks("g1", "f3");
        for (Visitor each : List.of(white, black)) {
            each.seesMoves("1. e4 e5, 2. Nf3");
            assertThat(each.page().locator("#connection")).isEmpty();
        }
    }

    @Test
    void aProxysRefusalCostsNeitherTheSeatNorTheGame() {
        Visitor black = visitors.atDesk().inLobby().startsAs("Black");
        Visitor white = visitors.atDesk().expectingFailedRequests();
        List<Integer> hidden = new ArrayList<>();
        Route.FulfillOptions refusal = new Route.FulfillOptions().setStatus(429).setBody("Slow down");
        Page.RouteOptions once = new Page.RouteOptions().setTimes(1);
        white.page()
                .route(
                        "**/seat",
                        route -> {
                            hidden.add(route.fetch().status());
                            route.fulfill(refusal);
                        },
                        once);
        white.opens(black.invitation()).sees("#notice", "429");
        assertThat(hidden).containsExactly(200);

        white.page().route("**/stream?*", route -> route.fulfill(refusal), once);
        white.page().reload();
        white.isSeatedAs("white").clicks("e2", "e4");
        black.clicks("e7", "e5");
        white.seesMoves("1. e4 e5");
    }

    @Test
    void aWrongLinkAndABadPositionAreExplained() {
        Visitor visitor = visitors.atDesk().expectingFailedRequests();
        visitor.opens(visitors.site().url() + "/#game=nonsense").sees("#notice", "no such game");
        visitor.inLobby().setsUp("8/8/8/8/8/8/8/K7 w - -").presses("Start game").sees("#notice", "king");
    }

    @Test
    void aServiceThatTakesNoAnonymousGamesSaysSo(@TempDir Path home) throws IOException {
        try (var closed =
                ServiceProcess.in(home).env("SKAK_ANONYMOUS_GAMES", "false").start()) {
            visitors.atDesk(closed.url())
                    .expectingFailedRequests()
                    .inLobby()
                    .presses("Start game")
                    .sees("#notice", "only for its partners");
        }
    }

    /** The service gets each request, and the browser a broken connection. Gives the statuses that it never saw. */
    private static List<Integer> loseAnswers(Visitor visitor, String urls, int times) {
        List<Integer> lost = new ArrayList<>();
        visitor.page()
                .route(
                        urls,
                        route -> {
                            lost.add(route.fetch().status());
                            route.abort();
                        },
                        new Page.RouteOptions().setTimes(times));
        return lost;
    }
}
