package skak.watch;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import skak.error.RequestException;
import skak.http.StreamedBody;

/**
 * The body of every endless response. It sends its producer's chunks and keep-alives, retries a database read that was
 * refused as busy, and ends when its watcher closes.
 */
public final class EventStream implements StreamedBody {
    public static final String SSE_TYPE = "text/event-stream";
    public static final Chunk NOTHING = new Chunk("", false);

    private static final Duration RETRY = Duration.ofMillis(250);

    public enum Format {
        /** Server-sent events. */
        SSE(SSE_TYPE + ";charset=UTF-8", ": still here\n\n", 15),
        /** One JSON object per line. Its clients may drop a stream after 15 s of silence. */
        NDJSON("application/x-ndjson", "\n", 5);

        private final String mediaType;
        private final String keepAlive;
        private final long quietNanos;

        Format(String mediaType, String keepAlive, int quietSeconds) {
            this.mediaType = mediaType;
            this.keepAlive = keepAlive;
            this.quietNanos = TimeUnit.SECONDS.toNanos(quietSeconds);
        }

        public RestResponse<StreamedBody> stream(Watcher watcher, Producer producer) {
            return answer(new EventStream(this, watcher, producer));
        }

        public RestResponse<StreamedBody> answer(StreamedBody body) {
            return RestResponse.ResponseBuilder.ok(body, mediaType)
                    .header("X-Accel-Buffering", "no")
                    .build();
        }
    }

    /** Supplies the chunks of one stream. */
    @FunctionalInterface
    public interface Producer {
        /** Returns the next chunk as soon as there is one, or {@link #NOTHING} once the limit has passed. */
        Uni<Chunk> next(Duration limit);

        /** Whether the producer is sure to have no chunk until its watcher's feed changes. */
        default boolean isCaughtUp() {
            return false;
        }
    }

    private final Format format;
    private final Watcher watcher;
    private final Producer producer;

    /** When the next keep-alive is due. The first is due at once, because the headers are sent only with a chunk. */
    private long speakByNanos = System.nanoTime();

    private EventStream(Format format, Watcher watcher, Producer producer) {
        this.format = format;
        this.watcher = watcher;
        this.producer = producer;
    }

    /** Formats one server-sent event. */
    public static String event(String type, @Nullable Integer id, String data) {
        return "event: " + type + (id == null ? "" : "\nid: " + id) + "\ndata: " + data + "\n\n";
    }

    @Override
    public Uni<Chunk> next() {
        return producer.next(Duration.ofNanos(speakByNanos - System.nanoTime()))
                .onFailure(RequestException::isPassing)
                .recoverWithUni(() -> watcher.pause(RETRY).replaceWith(NOTHING))
                .chain(chunk -> {
                    if (!chunk.equals(NOTHING)) {
                        return say(chunk);
                    } else if (watcher.isClosed()) {
                        return say(new Chunk("", true));
                    }
                    return System.nanoTime() - speakByNanos >= 0 ? say(new Chunk(format.keepAlive, false)) : next();
                });
    }

    @Override
    public void whenReady(Runnable askForNext) {
        if (producer.isCaughtUp()) {
            watcher.sleep(askForNext, Duration.ofNanos(speakByNanos - System.nanoTime()));
        } else {
            askForNext.run();
        }
    }

    private Uni<Chunk> say(Chunk chunk) {
        speakByNanos = System.nanoTime() + format.quietNanos;
        return Uni.createFrom().item(chunk);
    }
}
