package skak.postgres;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/**
 * Gives every {@code @QuarkusTest} run an empty embedded database under target/, and deletes it afterwards. These
 * values outrank the environment, so tests never touch the games of whoever runs them.
 */
@QuarkusTestResource(FreshDataFolder.class)
public final class FreshDataFolder implements QuarkusTestResourceLifecycleManager {
    private final Path folder = Path.of("target", "test-data-" + UUID.randomUUID());

    @Override
    public Map<String, String> start() {
        UnpackedPostgres.copyInto(folder);
        return Map.of("skak.data-dir", folder.toString(), "quarkus.datasource.jdbc.url", EmbeddedDriver.URL);
    }

    @Override
    public void stop() {
        Disk.discard(folder);
    }
}
