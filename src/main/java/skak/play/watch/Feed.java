package skak.play.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import skak.game.Snapshot;
import skak.store.game.Stamp;

/**
 * Several games that are watched together. It holds only the newest state of each, numbered in the order of their
 * changes, so a stream needs nothing but the last number that it sent, however far behind it is.
 */
public final class Feed extends Subject {
    /** So many games take about the memory that one watcher may. */
    private static final int GAMES_PER_PLACE = 4;

    private static final AtomicLong NUMBERS = new AtomicLong();

    /** No two entries of any feeds share a number. */
    public record Entry(long number, Snapshot snapshot) {}

    final UUID id;
    private final StartAlarms alarms;
    private final IntFunction<Optional<Runnable>> takePlaces;
    private final List<Runnable> freePlaces = new ArrayList<>();
    private final Map<UUID, Entry> byGame = new HashMap<>();
    private final NavigableMap<Long, Entry> inOrder = new TreeMap<>();
    private int places;
    private boolean dropped;

    Feed(UUID id, StartAlarms alarms, IntFunction<Optional<Runnable>> takePlaces) {
        this.id = id;
        this.alarms = alarms;
        this.takePlaces = takePlaces;
    }

    /** A number that every later entry is above. */
    static long mark() {
        return NUMBERS.get();
    }

    /** Up to {@code most} entries with a greater number, in order. */
    public synchronized List<Entry> after(long number, int most) {
        return inOrder.tailMap(number, false).values().stream().limit(most).toList();
    }

    void show(Snapshot snapshot) {
        synchronized (this) {
            Entry known = byGame.get(snapshot.game().id());
            if (known != null && !replaces(snapshot, known.snapshot())) {
                return;
            } else if (known != null) {
                inOrder.remove(known.number());
            }
            Entry entry = new Entry(NUMBERS.incrementAndGet(), snapshot);
            byGame.put(snapshot.game().id(), entry);
            inOrder.put(entry.number(), entry);
        }
        wakeWatchers();
        alarms.set(snapshot, this::show);
    }

    /**
     * Forgets the games that a listing no longer has, and gives those of it that must be read.
     *
     * @param mark taken before the listing, which cannot know of what came later
     */
    synchronized List<UUID> compare(List<Stamp> listed, long mark, int outages) {
        Set<UUID> present = listed.stream().map(Stamp::id).collect(Collectors.toSet());
        inOrder.headMap(mark, true)
                .values()
                .removeIf(entry -> !present.contains(entry.snapshot().game().id()));
        byGame.values().removeIf(entry -> !inOrder.containsKey(entry.number()));
        byGame.values().forEach(entry -> alarms.set(entry.snapshot(), this::show));
        return listed.stream()
                .filter(stamp -> isBehind(stamp, mark, outages))
                .map(Stamp::id)
                .toList();
    }

    /** False if there is no room for so many games. */
    synchronized boolean makeRoom(int games) {
        int more = games / GAMES_PER_PLACE - places;
        if (more <= 0 || dropped) {
            return true;
        }
        Optional<Runnable> free = takePlaces.apply(more);
        free.ifPresent(freePlaces::add);
        places += free.isPresent() ? more : 0;
        return free.isPresent();
    }

    @Override
    synchronized void drop() {
        dropped = true;
        freePlaces.forEach(Runnable::run);
    }

    private boolean isBehind(Stamp stamp, long mark, int outages) {
        Entry known = byGame.get(stamp.id());
        if (known == null) {
            return true;
        }
        Snapshot shown = known.snapshot();
        boolean differs = known.number() <= mark
                ? !Stamp.of(shown.game()).equals(stamp)
                : shown.game().version() < stamp.version();
        return differs || (!shown.game().isOver() && shown.moment().outages().count() < outages);
    }

    /** A game that was deleted can be created anew under the same idempotency key, and so the same id. */
    private static boolean replaces(Snapshot snapshot, Snapshot known) {
        int age = snapshot.game()
                .origin()
                .createdAt()
                .compareTo(known.game().origin().createdAt());
        return age == 0 ? snapshot.isNewerThan(known) : age > 0;
    }
}
