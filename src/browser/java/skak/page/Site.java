package skak.page;

import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import skak.process.ServiceProcess;

/** The packaged service and a headless Chromium. Both are slow to start, so all the tests share them. */
final class Site implements AutoCloseable {
    private static final List<String> NO_OTHER_HOSTS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");

    private final Path folder = Files.createTempDirectory("skak-page");
    private final Playwright playwright;
    private final Browser browser;
    private final String url;
    private ServiceProcess service;

    Site() throws IOException {
        Path chromium = chromium();
        service = ServiceProcess.in(folder).launch();
        url = service.url();
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(NO_OTHER_HOSTS));
        service.awaitReady();
    }

    String url() {
        return url;
    }

    Browser browser() {
        return browser;
    }

    /** Stops the service, does something without it, and starts it again on the same port. */
    void whileDown(Runnable meanwhile) throws IOException {
        service.stop();
        try {
            meanwhile.run();
        } finally {
            service = ServiceProcess.in(folder)
                    .jvmOptions("-Dquarkus.http.port=" + URI.create(url).getPort())
                    .launch();
            await().atMost(Duration.ofMinutes(3)).until(() -> service.log().contains("ready at " + url));
        }
    }

    @Override
    public void close() throws IOException {
        playwright.close();
        service.stop();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static Path chromium() {
        String setting = System.getProperty("skak.test.chromium", "");
        if (!setting.isEmpty()) {
            return Path.of(setting);
        }
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(place -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(place, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "No chromium is on the PATH. Install it, or name it with -Dskak.test.chromium=FILE."));
    }
}
