package skak.play;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Function;
import skak.chess.pgn.PgnReader;
import skak.concurrent.BoundedPool;
import skak.error.RequestException;

/** PGN files that callers send. */
@Singleton
public class PgnFiles {
    /** One thread and a short queue of its own: a flood here is refused, and delays no game. */
    private final BoundedPool readers = new BoundedPool("pgn", 1, 32);

    /** The answer is made on the same thread, as it costs as much as the reading. */
    public <T> Uni<T> read(InputStream file, Charset charset, Function<PgnReader, T> answer) {
        return readers.run(() -> answer.apply(new PgnReader(text(file, charset))));
    }

    private static String text(InputStream file, Charset charset) {
        try {
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(file.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException otherCharset) {
            throw RequestException.invalid("The body is not text in " + charset.name() + ". Name its charset in"
                    + " Content-Type, such as `text/plain; charset=windows-1252`.");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
