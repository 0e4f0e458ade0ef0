package skak.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import skak.process.ServiceProcess;

/** Fetches a page of games. It comes in chunks, which {@link Connection} does not read. */
final class Pages {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Pages() {}

    static String get(ServiceProcess instance, String path, String credential)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(instance.url() + path))
                .header("Authorization", "Bearer " + credential)
                .timeout(Duration.ofMinutes(1))
                .build();
        HttpResponse<String> answer = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IOException(answer.body());
        }
        return answer.body();
    }
}
