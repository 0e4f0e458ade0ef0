package skak.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FirstStartIT {
    @TempDir
    Path home;

    @Test
    void aFirstStartKilledWhileItCreatesTheDatabaseIsMadeGoodByTheNext() throws Exception {
        Path data = Files.createDirectory(home.resolve("my games"));
        var setup = ServiceProcess.in(home).env("SKAK_DATA_DIR", "my games");
        try (var first = setup.launch()) {
            await().atMost(Duration.ofMinutes(3))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> initdbHasBegun(data));
            first.kill();
        }

        try (var second = setup.start()) {
            OpenGame.create(second).assertKept(second);
        }
        assertThat(data).isDirectoryNotContaining("glob:**/skak-draft-*");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void rootComesBackFromKillNineInAClosedFolderWhereUserNamespacesAreForbidden() throws Exception {
        assumeTrue("root".equals(System.getProperty("user.name")), "only root needs another account");
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
        Path bin = Files.createDirectory(home.resolve("bin"));
        Path forbidden = Files.writeString(bin.resolve("unshare"), "#!/bin/sh\nexit 1\n");
        Files.setPosixFilePermissions(forbidden, PosixFilePermissions.fromString("rwxr-xr-x"));

        // As in a default container, root may not look into other users' processes either.
        var setup = ServiceProcess.in(home)
                .through("setpriv", "--bounding-set=-sys_admin,-sys_ptrace,-dac_read_search")
                .env("PATH", bin + ":" + System.getenv("PATH"));

        OpenGame game;
        try (var first = setup.start()) {
            game = OpenGame.create(first);
            first.kill();
        }
        try (var second = setup.start()) {
            game.assertKept(second);
            assertThat(Files.getAttribute(home.resolve("data/postgres/postmaster.pid"), "unix:uid"))
                    .isEqualTo(65534);
        }
    }

    private static boolean initdbHasBegun(Path data) throws IOException {
        try (Stream<Path> folders = Files.list(data)) {
            return folders.anyMatch(folder -> Files.exists(folder.resolve("cluster")) || folder.endsWith("postgres"));
        }
    }
}
