package skak.play.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The subjects of one kind that are being watched on this instance, by id. */
final class Subjects<S extends Subject> {
    private final Map<UUID, S> byId = new ConcurrentHashMap<>();

    Watcher<S> open(UUID id, Supplier<S> fresh, boolean player, boolean partner, Runnable onClose) {
        List<Watcher<S>> opened = new ArrayList<>(1);
        byId.compute(id, (key, present) -> {
            S subject = present == null ? fresh.get() : present;
            opened.add(new Watcher<>(subject, player, partner, watcher -> {
                remove(id, watcher);
                onClose.run();
            }));
            subject.watchers.addAll(opened);
            return subject;
        });
        return opened.get(0);
    }

    @Nullable
    S get(UUID id) {
        return byId.get(id);
    }

    Map<UUID, S> all() {
        return new HashMap<>(byId);
    }

    private void remove(UUID id, Watcher<S> watcher) {
        byId.computeIfPresent(id, (key, subject) -> {
            subject.watchers.remove(watcher);
            if (!subject.watchers.isEmpty()) {
                return subject;
            }
            subject.drop();
            return null;
        });
    }
}
