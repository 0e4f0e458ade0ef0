package skak.http;

import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;

/** A response body that may be long or endless. Each chunk is requested only after the previous one has been sent. */
@FunctionalInterface
public interface StreamedBody {
    Uni<Chunk> next();

    /**
     * Runs {@code askForNext} when it is worth calling {@link #next}, by default at once. A body with thousands of
     * readers can wait here without allocating. A pending {@code Uni} for each reader would add garbage to the old
     * generation with every event.
     */
    default void whenReady(Runnable askForNext) {
        askForNext.run();
    }

    static StreamedBody of(String whole) {
        return () -> Uni.createFrom().item(new Chunk(whole, true));
    }

    /** A chunk is encoded once, so that many streams can share its bytes. */
    record Chunk(Buffer bytes, boolean last) {
        public Chunk(String text, boolean last) {
            this(Buffer.buffer(text), last);
        }
    }
}
