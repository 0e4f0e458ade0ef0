package skak.api.v1;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import skak.chess.Piece;
import skak.http.StreamedBody;
import skak.play.watch.Feed;
import skak.play.watch.Watcher;

/**
 * One response of server-sent events from a feed. All its state is the number of the last entry sent, so a slow reader
 * costs no memory, and gets only the newest state of each game.
 */
final class FeedStream implements StreamedBody {
    private static final int ENTRIES_PER_PIECE = 20;

    /** Once it has caught up, changes gather for this long, so that a busy feed costs few writes. */
    private static final Duration PACE = Duration.ofMillis(25);

    private final Watcher<Feed> watcher;
    private final Function<Feed.Entry, String> frame;
    private long cursor;
    private boolean caughtUp;

    FeedStream(Watcher<Feed> watcher, Function<Feed.Entry, String> frame) {
        this.watcher = watcher;
        this.frame = frame;
    }

    @Override
    public Uni<Piece> next() {
        Uni<?> ready = caughtUp ? watcher.pause(PACE) : Uni.createFrom().voidItem();
        return ready.chain(() -> watcher.await(this::unsent, ServerSentEvents.COMMENT_EVERY))
                .map(news -> {
                    if (news.isEmpty() || watcher.isClosed()) {
                        return ServerSentEvents.idle(watcher);
                    }
                    List<Feed.Entry> entries = news.get();
                    cursor = entries.get(entries.size() - 1).number();
                    caughtUp = entries.size() < ENTRIES_PER_PIECE;
                    return new Piece(entries.stream().map(frame).collect(Collectors.joining()), false);
                });
    }

    private Optional<List<Feed.Entry>> unsent(Feed feed) {
        return Optional.of(feed.after(cursor, ENTRIES_PER_PIECE)).filter(entries -> !entries.isEmpty());
    }
}
