package skak.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A reading of the CPU time that a virtual machine's host has withheld, and of all CPU time. Linux only. */
record Steal(long stolen, long all) {
    static Steal now() throws IOException {
        long[] ticks = Stream.of(
                        Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +"))
                .skip(1)
                .limit(8)
                .mapToLong(Long::parseLong)
                .toArray();
        return new Steal(ticks[7], LongStream.of(ticks).sum());
    }

    double percentUntil(Steal later) {
        return 100.0 * (later.stolen - stolen) / (later.all - all);
    }
}
