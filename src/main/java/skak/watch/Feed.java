package skak.watch;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A topic and all its watchers on this instance. A feed holds only the newest state of each item, numbered in the order
 * of the changes. A stream therefore needs to remember only the last number that it sent, however far behind it is.
 */
public final class Feed {
    /** This many entries take about as much memory as one watcher may use. */
    private static final int ENTRIES_PER_PLACE = 4;

    private static final AtomicLong NUMBERS = new AtomicLong();

    /** An entry's number is unique across all feeds. */
    public record Entry(long number, Item item) {}

    final Topic topic;
    final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

    /** When the feed was last compared with the database, or null if it never was. */
    volatile @Nullable Instant loadedAt;

    private final Waker waker = new Waker(watchers);
    private final BiConsumer<Feed, Item> setAlarm;
    private final IntFunction<Optional<Runnable>> takePlaces;
    private final List<Runnable> freePlaces = new ArrayList<>();
    private final Map<Topic, Entry> byItem = new HashMap<>(2);
    private final NavigableMap<Long, Entry> inOrder = new TreeMap<>();
    private volatile @Nullable Item newest;
    private int places;
    private boolean dropped;
    private long lostUpTo;

    Feed(Topic topic, BiConsumer<Feed, Item> setAlarm, IntFunction<Optional<Runnable>> takePlaces) {
        this.topic = topic;
        this.setAlarm = setAlarm;
        this.takePlaces = takePlaces;
    }

    /** Returns a number that is lower than that of every later entry. */
    static long mark() {
        return NUMBERS.get();
    }

    /** Returns the item that changed last, or null if the feed is empty. */
    public @Nullable Item newest() {
        return newest;
    }

    public synchronized boolean isEmpty() {
        return inOrder.isEmpty();
    }

    /** Stores the item and wakes the watchers, unless the feed already has this state or a newer one. */
    public void show(Item item) {
        Topic key = item.topic();
        synchronized (this) {
            Entry known = byItem.get(key);
            if (known != null && !item.replaces(known.item())) {
                return;
            } else if (known != null) {
                inOrder.remove(known.number());
            }
            Entry entry = new Entry(NUMBERS.incrementAndGet(), item);
            byItem.put(key, entry);
            inOrder.put(entry.number(), entry);
            newest = item;
        }
        waker.wake();
        setAlarm.accept(this, item);
    }

    /** Returns up to {@code most} wanted entries that have a greater number, in order. */
    synchronized List<Entry> after(long number, int most, Predicate<Entry> wanted) {
        return inOrder.tailMap(number, false).values().stream()
                .filter(wanted)
                .limit(most)
                .toList();
    }

    /**
     * Whether the feed has dropped an entry with a greater number. A stream at this number can then never send that
     * entry.
     */
    synchronized boolean hasLostAfter(long number) {
        return lostUpTo > number;
    }

    /** Returns a copy of the entries, keyed by each item's own topic. */
    synchronized Map<Topic, Entry> entries() {
        return new HashMap<>(byItem);
    }

    void renewAlarms() {
        entries().values().forEach(entry -> setAlarm.accept(this, entry.item()));
    }

    /**
     * Drops an entry, unless it has been replaced. If {@code lost} is true, a stream that has not sent the entry yet
     * must reconnect.
     */
    synchronized void forget(Entry entry, boolean lost) {
        if (inOrder.remove(entry.number()) != null) {
            byItem.remove(entry.item().topic());
            lostUpTo = lost ? Math.max(lostUpTo, entry.number()) : lostUpTo;
        }
    }

    /** Reserves room for this many entries. Returns false if there is none. */
    synchronized boolean makeRoom(int entries) {
        int more = entries / ENTRIES_PER_PLACE - places;
        if (more <= 0 || dropped) {
            return true;
        }
        Optional<Runnable> free = takePlaces.apply(more);
        free.ifPresent(freePlaces::add);
        places += free.isPresent() ? more : 0;
        return free.isPresent();
    }

    /**
     * Closes all watchers. It wakes them first, because some may not have seen the last change yet, which may be a
     * game's end.
     */
    void dismiss() {
        watchers.forEach(Watcher::wake);
        watchers.forEach(Watcher::close);
    }

    /** Releases the feed after its last watcher has closed. */
    synchronized void drop() {
        dropped = true;
        freePlaces.forEach(Runnable::run);
    }
}
