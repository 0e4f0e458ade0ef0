package skak.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import skak.process.ServiceProcess;

/** What the machine's cores have been doing so far, in Linux's ticks of 10 ms. */
record CpuTime(long all, long idle, long stolen, long service, long load) {
    static CpuTime now(ServiceProcess instance) throws IOException {
        long[] ticks = Stream.of(
                        Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +"))
                .skip(1)
                .limit(8)
                .mapToLong(Long::parseLong)
                .toArray();
        return new CpuTime(
                Arrays.stream(ticks).sum(),
                ticks[3] + ticks[4],
                ticks[7],
                ticksOf(instance.pid()),
                ticksOf(ProcessHandle.current().pid()));
    }

    String sharesSince(CpuTime then) {
        double percent = 100.0 / (all - then.all);
        return Report.format(
                "CPU: service %.0f%%, load %.0f%%, PostgreSQL and the rest %.0f%%, idle %.0f%%, withheld by the host %.0f%%",
                (service - then.service) * percent,
                (load - then.load) * percent,
                (rest() - then.rest()) * percent,
                (idle - then.idle) * percent,
                (stolen - then.stolen) * percent);
    }

    private long rest() {
        return all - idle - stolen - service - load;
    }

    private static long ticksOf(long pid) {
        return ProcessHandle.of(pid)
                        .flatMap(process -> process.info().totalCpuDuration())
                        .orElseThrow()
                        .toMillis()
                / 10;
    }
}
