package skak.bench;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.parsetools.RecordParser;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import skak.process.ServiceProcess;

/** Reads many streams of server-sent events, each on its own connection, all on one thread. */
final class Streams implements AutoCloseable {
    record Event(String type, int version, String data) {}

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final AtomicInteger open = new AtomicInteger();
    private final HttpClient client;

    Streams(int most) {
        client = vertx.createHttpClient(new HttpClientOptions(), new PoolOptions().setHttp1MaxSize(most));
    }

    /** Returns once the stream has sent the game. The listener gets every event but those of type "game". */
    void follow(ServiceProcess instance, ScriptedGame game, Consumer<Event> listener)
            throws InterruptedException, ExecutionException, TimeoutException {
        var caughtUp = new CompletableFuture<Event>();
        var request = new RequestOptions().setAbsoluteURI(instance.url() + game.path() + "/stream");
        // On the event loop, or the first bytes could arrive before their handler is set.
        vertx.runOnContext(start -> client.request(request)
                .compose(HttpClientRequest::send)
                .onSuccess(response -> read(response, caughtUp, listener))
                .onFailure(caughtUp::completeExceptionally));
        caughtUp.get(1, MINUTES);
    }

    /** How many streams have neither ended nor broken. */
    int open() {
        return open.get();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private void read(HttpClientResponse response, CompletableFuture<Event> caughtUp, Consumer<Event> listener) {
        if (response.statusCode() != 200) {
            caughtUp.completeExceptionally(new IOException("A stream was refused with " + response.statusCode()));
            return;
        }
        open.incrementAndGet();
        response.end().onComplete(end -> open.decrementAndGet());
        response.handler(RecordParser.newDelimited("\n\n", block -> {
            String text = "\n" + block + "\n";
            String type = field(text, "event");
            if (!type.isEmpty()) {
                var event = new Event(type, Integer.parseInt(field(text, "id")), field(text, "data"));
                if (type.equals("game")) {
                    caughtUp.complete(event);
                } else {
                    listener.accept(event);
                }
            }
        }));
    }

    private static String field(String lines, String name) {
        int line = lines.indexOf("\n" + name + ":");
        return line < 0
                ? ""
                : lines.substring(line + name.length() + 2, lines.indexOf('\n', line + 1))
                        .strip();
    }
}
