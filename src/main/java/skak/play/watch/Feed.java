package skak.play.watch;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Games or challenges that are watched together. It holds only the newest state of each, numbered in the order of their
 * changes, so a stream needs nothing but the last number that it sent, however far behind it is.
 */
public final class Feed extends Subject {
    /** So many entries take about the memory that one watcher may. */
    private static final int ENTRIES_PER_PLACE = 4;

    private static final AtomicLong NUMBERS = new AtomicLong();

    /** No two entries of any feeds share a number. */
    public record Entry(long number, News news) {}

    final UUID id;
    private final StartAlarms alarms;
    private final IntFunction<Optional<Runnable>> takePlaces;
    private final List<Runnable> freePlaces = new ArrayList<>();
    private final Map<News.Key, Entry> byKey = new HashMap<>();
    private final NavigableMap<Long, Entry> inOrder = new TreeMap<>();
    private int places;
    private boolean dropped;
    private long lostUpTo;

    /** When it was last compared with the database; null until it has been. */
    volatile @Nullable Instant loadedAt;

    Feed(UUID id, StartAlarms alarms, IntFunction<Optional<Runnable>> takePlaces) {
        this.id = id;
        this.alarms = alarms;
        this.takePlaces = takePlaces;
    }

    /** A number that every later entry is above. */
    public static long mark() {
        return NUMBERS.get();
    }

    /** Up to {@code most} entries with a greater number, in order. */
    public synchronized List<Entry> after(long number, int most) {
        return inOrder.tailMap(number, false).values().stream().limit(most).toList();
    }

    /** Whether it has forgotten an entry with a greater number, which a stream that is still there can then never send. */
    public synchronized boolean hasLostAfter(long number) {
        return lostUpTo > number;
    }

    synchronized Map<News.Key, Entry> entries() {
        return new HashMap<>(byKey);
    }

    void show(News news) {
        synchronized (this) {
            Entry known = byKey.get(news.key());
            if (known != null && !news.replaces(known.news())) {
                return;
            } else if (known != null) {
                inOrder.remove(known.number());
            }
            Entry entry = new Entry(NUMBERS.incrementAndGet(), news);
            byKey.put(news.key(), entry);
            inOrder.put(entry.number(), entry);
        }
        wakeWatchers();
        setAlarm(news);
    }

    void setAlarm(News news) {
        if (news instanceof News.OfGame game) {
            alarms.set(game.snapshot(), started -> show(new News.OfGame(started)));
        }
    }

    /** Drops an entry, unless it has been replaced. With {@code lost}, a stream that has not sent it yet must start afresh. */
    synchronized void forget(Entry entry, boolean lost) {
        if (inOrder.remove(entry.number()) != null) {
            byKey.remove(entry.news().key());
            lostUpTo = lost ? Math.max(lostUpTo, entry.number()) : lostUpTo;
        }
    }

    /** False if there is no room for so many entries. */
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

    @Override
    synchronized void drop() {
        dropped = true;
        freePlaces.forEach(Runnable::run);
    }
}
