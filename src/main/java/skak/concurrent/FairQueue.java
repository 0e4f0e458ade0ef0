package skak.concurrent;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/** A bounded queue of named lanes that take turns, so that a flood delays only its own lane. Its user must synchronise. */
public final class FairQueue<T> {
    private static final int SHORT_LANE = 64;

    /** The next to be served comes first. None is empty. */
    private final Map<String, Queue<T>> lanes = new LinkedHashMap<>();

    private final int limit;
    private int size;

    /** Once {@code limit} items wait, only short lanes may grow, and those until twice as many do. */
    public FairQueue(int limit) {
        this.limit = limit;
    }

    /** False if there is no room for it. */
    public boolean offer(String laneName, T item) {
        Queue<T> lane = lanes.get(laneName);
        boolean isShort = lane == null || lane.size() < Math.min(SHORT_LANE, limit);
        if (size >= (isShort ? 2 * limit : limit)) {
            return false;
        }
        size++;
        return lanes.computeIfAbsent(laneName, name -> new ArrayDeque<>()).add(item);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Takes the oldest item of the lane whose turn it is. There must be one. */
    public T next() {
        String name = lanes.keySet().iterator().next();
        Queue<T> lane = requireNonNull(lanes.remove(name));
        T item = lane.remove();
        if (!lane.isEmpty()) {
            lanes.put(name, lane);
        }
        size--;
        return item;
    }
}
