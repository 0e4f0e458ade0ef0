package skak.api.v1;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Predicate;
import skak.auth.Caller;
import skak.http.RequestWatchers;
import skak.play.watch.Feed;
import skak.play.watch.FeedCursor;
import skak.play.watch.FeedKind;
import skak.play.watch.News;
import skak.play.watch.Watcher;

/** Holds an answer back until a feed has what it waits for, for the lobby's routes that take {@code waitMs}. */
@Singleton
class FeedPolls {
    private static final int ENTRIES_AT_ONCE = 500;

    private final RequestWatchers watchers;

    FeedPolls(RequestWatchers watchers) {
        this.watchers = watchers;
    }

    /**
     * Reads until the answer will do, or the time has passed.
     *
     * @param promising whether news may have made a reading worth while
     */
    <T> Uni<T> until(
            FeedKind kind,
            UUID id,
            Caller caller,
            int waitMs,
            Uni<T> read,
            Predicate<T> willDo,
            Predicate<News> promising) {
        if (waitMs == 0) {
            return read;
        }
        Uni<Watcher<Feed>> open = watchers.openFeed(kind, id, caller);
        long giveUp = System.nanoTime() + Duration.ofMillis(waitMs).toNanos();
        return read.chain(first -> willDo.test(first)
                ? Uni.createFrom().item(first)
                : open.chain(watcher ->
                        new Wait<>(new FeedCursor(watcher, false), giveUp, read, willDo, promising).from(first)));
    }

    private record Wait<T>(
            FeedCursor cursor, long giveUp, Uni<T> read, Predicate<T> willDo, Predicate<News> promising) {
        Uni<T> from(T last) {
            Duration left = Duration.ofNanos(giveUp - System.nanoTime());
            if (willDo.test(last) || left.isNegative() || cursor.watcher().isClosed()) {
                return Uni.createFrom().item(last);
            }
            return cursor.next(ENTRIES_AT_ONCE, left)
                    .chain(entries -> entries.stream().map(Feed.Entry::news).anyMatch(promising)
                            ? read
                            : Uni.createFrom().item(last))
                    .chain(this::from);
        }
    }
}
