package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One person, with a browser of their own. */
final class Visitor {
    private final Page page;
    private final String site;
    private final List<String> faults = new ArrayList<>();
    private boolean failedRequestsExpected;

    Visitor(Page page, String site) {
        this.page = page;
        this.site = site;
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            boolean expected = failedRequestsExpected && message.text().startsWith("Failed to load resource");
            if (message.type().equals("error") && !expected) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(site + "/")) {
                faults.add("A request to " + request.url());
            }
        });
    }

    /** Chromium logs every refusal and lost connection as an error, however well the page takes it. */
    Visitor expectingFailedRequests() {
        failedRequestsExpected = true;
        return this;
    }

    List<String> leave() {
        page.context().close();
        return faults;
    }

    Page page() {
        return page;
    }

    Visitor opens(String link) {
        page.navigate(link);
        return this;
    }

    Visitor inLobby() {
        opens(site + "/");
        assertThat(page.locator("#lobby")).isVisible();
        return this;
    }

    Visitor fills(String label, String text) {
        page.getByLabel(label, new Page.GetByLabelOptions().setExact(true)).fill(text);
        return this;
    }

    Visitor chooses(String option) {
        page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(option))
                .check();
        return this;
    }

    Visitor setsUp(String fen) {
        page.getByText("Start from a position").click();
        return fills("FEN", fen);
    }

    Visitor startsAs(String side) {
        chooses(side).presses("Start game");
        return sees("#headline", " move");
    }

    String invitation() {
        assertThat(page.locator("#invitation")).isVisible();
        return page.locator("#invitation-link").inputValue();
    }

    String spectatorLink() {
        return page.locator("#spectator-link").getAttribute("href");
    }

    Visitor presses(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
        return this;
    }

    Locator square(String name) {
        return page.locator("[data-square=" + name + "]");
    }

    /** Waits until the piece can be moved, as a person does. */
    Locator movable(String name) {
        return page.locator(".movable[data-square=" + name + "]");
    }

    Visitor clicks(String from, String to) {
        movable(from).click();
        square(to).click();
        return this;
    }

    Visitor types(String move) {
        fills("Type a move", move);
        page.keyboard().press("Enter");
        return this;
    }

    Visitor sees(String selector, String text) {
        assertThat(page.locator(selector)).isVisible();
        assertThat(page.locator(selector)).containsText(text);
        return this;
    }

    Visitor seesMoves(String moves) {
        assertThat(page.locator("#moves li")).hasText(moves.split(", "));
        return this;
    }

    /** What a screen reader says of a square, which begins with its name. */
    Visitor hears(String label) {
        assertThat(square(label.substring(0, 2))).hasAttribute("aria-label", label);
        return this;
    }

    Visitor isSeatedAs(String color) {
        assertThat(page).hasURL(Pattern.compile("#game=[0-9a-f-]+&as=" + color + "$"));
        assertThat(page.locator("#near-player")).hasAttribute("data-color", color);
        return sees("#near-player .you", "you");
    }
}
