package skak.watch;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestResponse;
import skak.database.Database;
import skak.http.StreamedBody;
import skak.identity.Caller;

/** Streams a feed as server-sent events. A slow reader gets only the newest state of each item. */
@Singleton
public class FeedEvents {
    private static final int ENTRIES_PER_CHUNK = 20;

    private record Key(long entry, Object audience) {}

    /**
     * Streams that send an entry at about the same time share its text. The text contains the current time, so it
     * expires quickly.
     */
    private final Cache<Key, String> recent = Caffeine.newBuilder()
            .maximumSize(2000)
            .expireAfterWrite(Duration.ofMillis(100))
            .executor(Runnable::run)
            .build();

    private final Database database;

    FeedEvents(Database database) {
        this.database = database;
    }

    /**
     * Once the stream has caught up, it collects changes for {@code pace} before each write, so that a busy feed costs
     * few writes.
     */
    public RestResponse<StreamedBody> stream(Watcher watcher, Duration pace, Caller caller) {
        AtomicBoolean caughtUp = new AtomicBoolean();
        return EventStream.Format.SSE.stream(watcher, limit -> {
            Uni<?> ready = caughtUp.get() && !pace.isZero()
                    ? watcher.pause(pace)
                    : Uni.createFrom().voidItem();
            return ready.chain(() -> watcher.next(ENTRIES_PER_CHUNK, limit)).map(entries -> {
                caughtUp.set(entries.size() < ENTRIES_PER_CHUNK);
                return new StreamedBody.Chunk(
                        entries.stream().map(entry -> event(entry, caller)).collect(Collectors.joining()), false);
            });
        });
    }

    private String event(Feed.Entry entry, Caller caller) {
        Item item = entry.item();
        return requireNonNull(recent.get(new Key(entry.number(), item.audienceOf(caller)), key -> {
            Object view = item.at(database.estimateNow()).viewFor(caller);
            return EventStream.event(item.topic().kind().name(), null, Json.encode(view));
        }));
    }
}
