package skak.play.desk;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import skak.game.Event;
import skak.game.Snapshot;
import skak.store.Change;

/** Tells the rest of this instance what it has just committed. Listeners run on a clerk's thread and must be quick. */
@Singleton
public class Commits {
    private final List<BiConsumer<Snapshot, List<Event>>> listeners = new CopyOnWriteArrayList<>();

    public void listen(BiConsumer<Snapshot, List<Event>> listener) {
        listeners.add(listener);
    }

    void announce(Change change) {
        listeners.forEach(listener -> listener.accept(change.snapshot(), change.events()));
    }
}
