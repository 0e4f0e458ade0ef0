package skak.api.v1;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestResponse;
import skak.auth.Caller;
import skak.game.Snapshot;
import skak.http.StreamedBody;
import skak.play.batch.Heartbeat;
import skak.play.watch.Feed;
import skak.play.watch.FeedCursor;
import skak.play.watch.News;
import skak.play.watch.Watcher;
import skak.view.Audience;
import skak.view.ChallengeView;
import skak.view.GameView;

/** Writes a feed's entries as events, once for all the streams that send one at about the same time. */
@Singleton
class FeedFrames {
    private static final Duration GROUP_PACE = Duration.ofMillis(25);

    private record Key(long entry, Audience audience) {}

    /** Clients set a countdown by a game's `serverTime`, so a frame does not keep. */
    private final Cache<Key, String> recent = Caffeine.newBuilder()
            .maximumSize(2000)
            .expireAfterWrite(Duration.ofMillis(100))
            .executor(Runnable::run)
            .build();

    private final Heartbeat heartbeat;

    FeedFrames(Heartbeat heartbeat) {
        this.heartbeat = heartbeat;
    }

    RestResponse<StreamedBody> streamGroup(Watcher<Feed> watcher, Caller caller) {
        return ServerSentEvents.answer(
                new FeedStream(new FeedCursor(watcher, false), GROUP_PACE, entry -> frame(entry, caller)));
    }

    RestResponse<StreamedBody> streamPlayer(Watcher<Feed> watcher, Caller caller) {
        return ServerSentEvents.answer(
                new FeedStream(new FeedCursor(watcher, true), Duration.ZERO, entry -> frame(entry, caller)));
    }

    private String frame(Feed.Entry entry, Caller caller) {
        if (entry.news() instanceof News.OfChallenge news) {
            return ServerSentEvents.frame("challenge", null, Json.encode(ChallengeView.of(news.challenge())));
        }
        Snapshot snapshot = ((News.OfGame) entry.news()).snapshot();
        return requireNonNull(recent.get(new Key(entry.number(), Audience.of(caller, snapshot.game())), key -> {
            GameView game = GameView.of(snapshot.advancedTo(heartbeat.estimateNow()), key.audience());
            return ServerSentEvents.frame("game", null, Json.encode(game));
        }));
    }
}
