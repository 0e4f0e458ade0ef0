package skak.api;

import io.smallrye.mutiny.Uni;
import io.vertx.core.json.Json;
import java.time.Duration;
import java.util.stream.Collectors;
import skak.engine.GameHistory;
import skak.engine.GameWatcher;
import skak.game.Game;
import skak.game.Snapshot;
import skak.game.Words;
import skak.http.StreamedBody;
import skak.identity.Caller;
import skak.view.EventView;
import skak.watch.EventStream;

/**
 * Produces a game's stream of server-sent events. It keeps only a cursor and the newest snapshot, and reads the events
 * between them only when the socket has room. A slow reader therefore costs no memory.
 */
final class GameEvents implements EventStream.Producer {
    private static final int EVENTS_PER_CHUNK = 100;

    private final GameWatcher watcher;
    private final Caller caller;
    private final GameHistory history;
    private final SharedViews views;

    private Snapshot latest;
    private boolean latestSent;
    private int cursor;

    GameEvents(GameWatcher watcher, Caller caller, GameHistory history, SharedViews views, int cursor) {
        this.watcher = watcher;
        this.caller = caller;
        this.history = history;
        this.views = views;
        this.latest = watcher.first();
        this.cursor = cursor;
    }

    @Override
    public Uni<StreamedBody.Chunk> next(Duration limit) {
        if (cursor < latest.game().version()) {
            return watcher.watcher().isClosed()
                    ? Uni.createFrom().item(EventStream.NOTHING)
                    : nextEvents(latest.game());
        } else if (isGameDue()) {
            return Uni.createFrom().item(endingWithGame(cursor, ""));
        }
        return watcher.await(now -> now.isNewerThan(latest), limit).chain(news -> {
            if (news.isEmpty()) {
                return Uni.createFrom().item(EventStream.NOTHING);
            }
            latest = news.get();
            latestSent = false;
            return next(limit);
        });
    }

    @Override
    public boolean isCaughtUp() {
        return latestSent && !watcher.newest().isNewerThan(latest);
    }

    /** The cursor skips events that have been deleted. */
    private Uni<StreamedBody.Chunk> nextEvents(Game game) {
        int after = cursor;
        StreamedBody.Chunk known = views.knownNews(latest, caller, after);
        if (known != null && !watcher.newest().isNewerThan(latest)) {
            cursor = game.version();
            latestSent = true;
            return Uni.createFrom().item(known);
        }
        return history.page(game, cursor, EVENTS_PER_CHUNK, caller).map(events -> {
            cursor = Math.min(cursor + EVENTS_PER_CHUNK, game.version());
            String text = events.stream()
                    .map(event -> EventStream.event(
                            Words.of(event.type()), event.version(), Json.encode(EventView.of(event))))
                    .collect(Collectors.joining());
            return isGameDue() ? endingWithGame(after, text) : new StreamedBody.Chunk(text, false);
        });
    }

    /** Whether the stream has sent all events, and still has to send the game itself. */
    private boolean isGameDue() {
        return !latestSent
                && cursor >= latest.game().version()
                && !watcher.newest().isNewerThan(latest);
    }

    private StreamedBody.Chunk endingWithGame(int afterVersion, String events) {
        latestSent = true;
        return views.news(latest, caller, afterVersion, events);
    }
}
