package skak.postgres;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * PostgreSQL's programs, unpacked once under target/ and copied from there, as unpacking takes seconds. A test of a
 * first start must not use them.
 */
public final class UnpackedPostgres {
    private static final Path SHARED = Path.of("target", "unpacked-postgres").toAbsolutePath();

    private UnpackedPostgres() {}

    /** Starts a new database in a data folder that has none. */
    public static EmbeddedPostgres start(Path dataFolder) {
        copyInto(dataFolder);
        return EmbeddedPostgres.start(dataFolder);
    }

    /** Puts the programs where a start on this data folder looks for them. */
    public static void copyInto(Path dataFolder) {
        try {
            Path programs = unpacked();
            Files.createDirectories(dataFolder);
            try (Stream<Path> files = Files.walk(programs)) {
                for (Path file : files.toList()) {
                    Files.copy(file, dataFolder.resolve(SHARED.relativize(file)), COPY_ATTRIBUTES, NOFOLLOW_LINKS);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The tests run in several JVMs at once, which take turns here. */
    private static synchronized Path unpacked() throws IOException {
        Files.createDirectories(SHARED);
        try (var file = FileChannel.open(SHARED.resolve("lock"), CREATE, WRITE);
                var turn = file.lock()) {
            return Binaries.unpackInto(SHARED).home();
        }
    }
}
