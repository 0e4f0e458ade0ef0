package skak.fault;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import skak.fault.check.History;

/** The histories, a line of JSON each. They wait on disk, as a later fault could still undo a game that is over. */
final class Journal implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    private final OutputStream output;

    Journal(Path file) throws IOException {
        output = new GZIPOutputStream(Files.newOutputStream(file), 1 << 16);
    }

    static MappingIterator<History> read(Path file) throws IOException {
        return JSON.readerFor(History.class).readValues(new GZIPInputStream(Files.newInputStream(file), 1 << 16));
    }

    synchronized void add(History history) throws IOException {
        output.write(JSON.writeValueAsBytes(history));
        output.write('\n');
    }

    @Override
    public synchronized void close() throws IOException {
        output.close();
    }
}
