package skak.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.RequestOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HeadersIT {
    @RegisterExtension
    final Visitors visitors = new Visitors();

    @Test
    void thePagesFilesHaveAPolicyAndAreRevalidated() {
        Page page = visitors.atDesk().page();
        for (String path : List.of("/", "/index.html", "/board/main.js", "/board/pieces.svg")) {
            APIResponse file = page.request().get(visitors.site().url() + path);
            assertThat(file.headers())
                    .containsEntry("cache-control", "no-cache")
                    .containsEntry("x-content-type-options", "nosniff")
                    .containsEntry("referrer-policy", "no-referrer");
            assertThat(file.headers().get("content-security-policy"))
                    .contains("default-src 'self'")
                    .doesNotContain("unsafe");

            RequestOptions ifChanged = RequestOptions.create()
                    .setHeader("If-Modified-Since", file.headers().get("last-modified"));
            assertThat(page.request().get(file.url(), ifChanged).status()).isEqualTo(304);
        }
    }

    @Test
    void swaggerUiIsLeftToRunItsInlineScript() {
        Visitor reader = visitors.atDesk().atHome();
        reader.page().getByText("API").click();
        assertThat(reader.page().getByText("/v1/games/{id}/resign")).isVisible();
    }
}
