package skak.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.Context;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import skak.api.request.Call;
import skak.game.Event;
import skak.game.Game;
import skak.game.Snapshot;
import skak.game.Words;
import skak.play.History;
import skak.play.live.Watch;
import skak.view.EventView;
import skak.view.GameView;

/**
 * One response of server-sent events. All its state is a cursor and the newest snapshot: it reads the events between
 * them only when the socket has room, so a slow reader costs no memory. It runs on its connection's event loop.
 */
final class EventStream {
    static final String MEDIA_TYPE = "text/event-stream";

    private static final int EVENTS_PER_WRITE = 100;
    private static final long COMMENT_EVERY_MS = 15_000;
    private static final long RETRY_READ_MS = 500;

    private final Context loop;
    private final HttpServerResponse response;
    private final Function<Snapshot, GameView> view;
    private final History history;
    private final ObjectMapper json;
    private Snapshot latest;
    private @Nullable Snapshot sent;
    private int cursor;
    private boolean reading;

    EventStream(Context loop, RoutingContext request, History history, ObjectMapper json, Snapshot first, int cursor) {
        this.loop = loop;
        this.response = request.response();
        this.view = Call.view(request);
        this.history = history;
        this.json = json;
        this.latest = first;
        this.cursor = cursor;
    }

    void start(Watch watch) {
        if (isGone()) {
            return;
        }
        response.setChunked(true)
                .putHeader(HttpHeaders.CONTENT_TYPE, MEDIA_TYPE + ";charset=UTF-8")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .putHeader("X-Accel-Buffering", "no")
                .drainHandler(room -> send());
        long comments = loop.owner().setPeriodic(COMMENT_EVERY_MS, timer -> {
            if (canWrite()) {
                response.write(": still here\n\n");
            }
        });
        watch.begin(
                latest,
                snapshot -> loop.runOnContext(nothing -> {
                    latest = snapshot;
                    send();
                }));
        watch.whenClosed(() -> loop.runOnContext(nothing -> {
            loop.owner().cancelTimer(comments);
            if (!isGone()) {
                response.end();
            }
        }));
    }

    private void send() {
        if (reading || !canWrite()) {
            return;
        }
        Game game = latest.game();
        if (cursor < game.version()) {
            reading = true;
            var unused = history.page(game, cursor, EVENTS_PER_WRITE)
                    .whenComplete((events, failure) -> loop.runOnContext(nothing -> sendEvents(events)));
        } else if (!latest.equals(sent)) {
            sent = latest;
            response.write(frame("game", game.version(), view.apply(latest)));
            if (game.isOver()) {
                response.end();
            }
        }
    }

    /** Null if they could not be read. */
    private void sendEvents(@Nullable List<Event> events) {
        if (events == null) {
            loop.owner().setTimer(RETRY_READ_MS, timer -> sendEvents(List.of()));
            return;
        }
        reading = false;
        if (!events.isEmpty() && !isGone()) {
            response.write(events.stream()
                    .map(event -> frame(Words.of(event.type()), event.version(), EventView.of(event)))
                    .collect(Collectors.joining()));
            cursor = events.get(events.size() - 1).version();
        }
        send();
    }

    private boolean isGone() {
        return response.closed() || response.ended();
    }

    private boolean canWrite() {
        return !isGone() && !response.writeQueueFull();
    }

    private String frame(String type, int id, Object data) {
        try {
            return "event: " + type + "\nid: " + id + "\ndata: " + json.writeValueAsString(data) + "\n\n";
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
