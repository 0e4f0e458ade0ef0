package skak.api;

import static java.util.Objects.requireNonNull;

import io.vertx.core.json.Json;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import skak.game.Game;
import skak.game.Snapshot;
import skak.http.StreamedBody;
import skak.identity.Caller;
import skak.view.Audience;
import skak.view.GameView;
import skak.watch.EventStream;

/**
 * Builds one response for all the watchers of a change. They are woken together, so it is enough to cache the last one.
 */
final class SharedViews {
    private record Built(Snapshot snapshot, Audience audience, GameView view, AtomicReference<@Nullable String> json) {
        @SuppressWarnings("ReferenceEquality") // Watchers of one change hold the very same snapshot.
        boolean shows(Snapshot wanted, Audience viewer) {
            return snapshot == wanted && audience.equals(viewer);
        }
    }

    /** What a stream sends to get from a version to the snapshot: the events in between, and then the game. */
    private record News(Built game, int afterVersion, StreamedBody.Chunk chunk) {}

    private volatile @Nullable Built last;
    private volatile @Nullable News lastNews;

    GameView view(Snapshot snapshot, Caller caller) {
        return build(snapshot, caller).view();
    }

    /** Returns the chunk that {@link #news} has just built for another stream in the same state, or null. */
    StreamedBody.@Nullable Chunk knownNews(Snapshot snapshot, Caller caller, int afterVersion) {
        News news = lastNews;
        return news != null
                        && news.afterVersion() == afterVersion
                        && news.game().shows(snapshot, Audience.of(caller, snapshot.game()))
                ? news.chunk()
                : null;
    }

    /** Builds the chunk from the events after a version, which the caller has already formatted, and the game. */
    StreamedBody.Chunk news(Snapshot snapshot, Caller caller, int afterVersion, String events) {
        Built built = build(snapshot, caller);
        String json =
                requireNonNull(built.json().updateAndGet(text -> text == null ? Json.encode(built.view()) : text));
        Game game = snapshot.game();
        var chunk = new StreamedBody.Chunk(events + EventStream.event("game", game.version(), json), game.isSettled());
        lastNews = new News(built, afterVersion, chunk);
        return chunk;
    }

    private Built build(Snapshot snapshot, Caller caller) {
        Audience audience = Audience.of(caller, snapshot.game());
        Built built = last;
        if (built == null || !built.shows(snapshot, audience)) {
            built = new Built(snapshot, audience, GameView.of(snapshot, audience), new AtomicReference<>());
            last = built;
        }
        return built;
    }
}
