package skak.play.watch;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Something that is being watched on this instance, with all who watch it. */
public abstract class Subject {
    final Set<Watcher<?>> watchers = ConcurrentHashMap.newKeySet();

    private final Waker waker = new Waker(watchers);

    void wakeWatchers() {
        waker.wake();
    }

    /** Those of a crowd whose turn has not come are woken first, as the last change may be the game's end. */
    void dismiss() {
        watchers.forEach(Watcher::wake);
        watchers.forEach(Watcher::close);
    }

    /** Its last watcher has gone. */
    void drop() {}
}
