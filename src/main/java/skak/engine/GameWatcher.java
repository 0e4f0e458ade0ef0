package skak.engine;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import skak.game.Snapshot;
import skak.watch.Watcher;

/**
 * A watcher of one game.
 *
 * @param first the game's state just after the watcher was opened
 */
public record GameWatcher(Watcher watcher, Snapshot first) {
    public GameWatcher {
        watcher.feed().show(new GameItem(first));
    }

    public Snapshot newest() {
        Snapshot shown = ((GameItem) requireNonNull(watcher.feed().newest())).snapshot();
        return shown.isNewerThan(first) ? shown : first;
    }

    /**
     * Returns the newest state as soon as it is a wanted one. The result is empty if the limit passes first, or the
     * watcher is closed.
     */
    public Uni<Optional<Snapshot>> await(Predicate<Snapshot> wanted, Duration limit) {
        return watcher.await(feed -> Optional.of(newest()).filter(wanted), limit);
    }
}
