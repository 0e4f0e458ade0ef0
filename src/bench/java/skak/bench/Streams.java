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
        connect(streamOf(instance.url() + game.path()), caughtUp, () -> {}, text -> {
            var event = new Event(field(text, "event"), Integer.parseInt(field(text, "id")), field(text, "data"));
            if (event.type().equals("game")) {
                caughtUp.complete(event);
            } else {
                listener.accept(event);
            }
        });
        caughtUp.get(1, MINUTES);
    }

    /** Returns once the stream has begun. The listener gets the JSON of every game that it sends. */
    void followGroup(String url, Consumer<String> listener)
            throws InterruptedException, ExecutionException, TimeoutException {
        var begun = new CompletableFuture<Boolean>();
        connect(streamOf(url), begun, () -> {}, text -> {
            listener.accept(field(text, "data"));
            begun.complete(true);
        });
        begun.get(1, MINUTES);
    }

    /** Returns once the stream is open. The listener gets the JSON of every event of this type. */
    void followPlayer(ServiceProcess instance, Account player, String type, Consumer<String> listener)
            throws InterruptedException, ExecutionException, TimeoutException {
        var begun = new CompletableFuture<Boolean>();
        RequestOptions request =
                streamOf(instance.url() + "/v1/me").putHeader("Authorization", "Bearer " + player.token());
        connect(request, begun, () -> begun.complete(true), text -> {
            if (field(text, "event").equals(type)) {
                listener.accept(field(text, "data"));
            }
        });
        begun.get(1, MINUTES);
    }

    /** How many streams have neither ended nor broken. */
    int open() {
        return open.get();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private static RequestOptions streamOf(String url) {
        return new RequestOptions().setAbsoluteURI(url + "/stream");
    }

    private void connect(RequestOptions request, CompletableFuture<?> begun, Runnable opened, Consumer<String> events) {
        // On the event loop, or the first bytes could arrive before their handler is set.
        vertx.runOnContext(start -> client.request(request)
                .compose(HttpClientRequest::send)
                .onSuccess(response -> read(response, begun, opened, events))
                .onFailure(begun::completeExceptionally));
    }

    private void read(
            HttpClientResponse response, CompletableFuture<?> begun, Runnable opened, Consumer<String> events) {
        if (response.statusCode() != 200) {
            begun.completeExceptionally(new IOException("A stream was refused with " + response.statusCode()));
            return;
        }
        open.incrementAndGet();
        response.end().onComplete(end -> open.decrementAndGet());
        response.handler(RecordParser.newDelimited("\n\n", block -> {
            String text = "\n" + block + "\n";
            if (!field(text, "event").isEmpty()) {
                events.accept(text);
            }
        }));
        opened.run();
    }

    private static String field(String lines, String name) {
        int line = lines.indexOf("\n" + name + ":");
        return line < 0
                ? ""
                : lines.substring(line + name.length() + 2, lines.indexOf('\n', line + 1))
                        .strip();
    }
}
