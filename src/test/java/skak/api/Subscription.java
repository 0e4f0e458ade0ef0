package skak.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An open event stream, read as a client would. */
public final class Subscription implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final HttpResponse<InputStream> response;
    private final BufferedReader lines;
    private String data;

    public Subscription(String url, String... headers) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url));
        response = HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofInputStream());
        lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8));
    }

    public static Subscription to(Match match, String query, String... headers)
            throws IOException, InterruptedException {
        return new Subscription("http://127.0.0.1:" + RestAssured.port + match.path() + "/stream" + query, headers);
    }

    public int status() {
        return response.statusCode();
    }

    /** The next event's type and id, such as "moved 2"; null once the stream has closed. */
    public String next() throws IOException {
        Map<String, String> fields = new HashMap<>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty() && fields.containsKey("data")) {
                data = fields.get("data");
                return fields.get("event") + " " + fields.get("id");
            }
            String[] field = line.split(": ", 2);
            fields.put(field[0], field[field.length - 1]);
        }
        return null;
    }

    /** The data of the event that {@link #next} gave last. */
    public String data() {
        return data;
    }

    /** Everything up to the stream's end. */
    public List<String> rest() throws IOException {
        List<String> events = new ArrayList<>();
        for (String event = next(); event != null; event = next()) {
            events.add(event);
        }
        return events;
    }

    @Override
    public void close() throws IOException {
        response.body().close();
    }
}
