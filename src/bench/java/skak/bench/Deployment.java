package skak.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import skak.postgres.EmbeddedPostgres;
import skak.process.ServiceProcess;

/** Packaged instances on loopback that share one new, durable PostgreSQL. Closing it leaves nothing behind. */
final class Deployment implements AutoCloseable {
    static final String PARTNER_KEY = "bench-0123456789-0123456789-0123456789";

    static final String[] FOR_CROWDS = {"@" + ServiceProcess.PACKAGED_FOLDER.resolve("crowds.options"), "-Xmx512m"};

    private static final AtomicInteger STARTED = new AtomicInteger();

    private final Path folder;
    private final EmbeddedPostgres postgres;
    private final List<ServiceProcess> instances = new ArrayList<>();
    private boolean closed;

    private Deployment(Path folder) {
        this.folder = folder;
        this.postgres = EmbeddedPostgres.start(folder.resolve("data"));
    }

    /** The data goes under target/, as the temporary folder may be in memory, where a commit costs nothing. */
    static Deployment start() throws IOException {
        Path folder = Path.of("target", "bench-" + ProcessHandle.current().pid() + "-" + STARTED.incrementAndGet());
        var deployment = new Deployment(Files.createDirectories(folder.toAbsolutePath()));
        Runtime.getRuntime().addShutdownHook(new Thread(deployment::close));
        return deployment;
    }

    EmbeddedPostgres postgres() {
        return postgres;
    }

    /** Starts one more instance, and waits until it is ready. */
    ServiceProcess addInstance(String... jvmOptions) throws IOException {
        return addInstance(ServiceProcess.PACKAGED_FOLDER, jvmOptions);
    }

    synchronized ServiceProcess addInstance(Path packaged, String... jvmOptions) throws IOException {
        ServiceProcess instance = ServiceProcess.in(folder)
                .packagedIn(packaged)
                .database(postgres)
                // All the load comes from one address.
                .env("SKAK_ANONYMOUS_PER_MINUTE", "0")
                .env("SKAK_ANONYMOUS_GAMES", "true")
                .env("SKAK_TRUSTED_PROXIES", "1")
                .env("SKAK_PARTNERS_BENCH_KEY", PARTNER_KEY)
                .jvmOptions("-XX:+ExitOnOutOfMemoryError")
                .jvmOptions(jvmOptions)
                .start();
        instances.add(instance);
        return instance;
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (postgres) {
            instances.forEach(ServiceProcess::stop);
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            System.err.println("Could not delete " + folder + ": " + e);
        }
    }
}
