package skak.http;

import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;

/** An answer that may be long or endless. Each chunk is asked for only once the one before has left. */
@FunctionalInterface
public interface StreamedBody {
    Uni<Chunk> next();

    /**
     * Runs {@code askForNext} when it is worth calling {@link #next}, by default at once. A body that a crowd reads can wait here
     * and allocate nothing, while a pending {@code Uni} for each reader would fill the old generation with every event.
     */
    default void whenReady(Runnable askForNext) {
        askForNext.run();
    }

    static StreamedBody of(String whole) {
        return () -> Uni.createFrom().item(new Chunk(whole, true));
    }

    /** A chunk is encoded once, so that the streams of a crowd can share it. */
    record Chunk(Buffer bytes, boolean last) {
        public Chunk(String text, boolean last) {
            this(Buffer.buffer(text), last);
        }
    }
}
