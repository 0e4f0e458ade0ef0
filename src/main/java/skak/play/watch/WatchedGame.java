package skak.play.watch;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skak.game.Snapshot;

/** One game with all who watch it on this instance. One reading of the game serves them all. */
public final class WatchedGame extends Subject {
    private final StartAlarms alarms;
    private volatile @Nullable Snapshot newest;

    WatchedGame(StartAlarms alarms) {
        this.alarms = alarms;
    }

    /** Shows this to all watchers if it is news, and gives the newest that is known. */
    public Snapshot showAndGetNewest(Snapshot known) {
        show(known);
        Snapshot shown = requireNonNull(newest);
        return shown.isNewerThan(known) ? shown : known;
    }

    /** As {@link #showAndGetNewest}, but empty if nothing newer is known. */
    public Optional<Snapshot> newerThan(Snapshot known) {
        return Optional.of(showAndGetNewest(known)).filter(newest -> newest.isNewerThan(known));
    }

    void show(Snapshot snapshot) {
        synchronized (this) {
            if (newest != null && !snapshot.isNewerThan(newest)) {
                return;
            }
            newest = snapshot;
        }
        wakeWatchers();
        setAlarm();
    }

    void setAlarm() {
        Snapshot known = newest;
        if (known != null) {
            alarms.set(known, this::show);
        }
    }

    boolean isBehind(int version, int outages) {
        Snapshot known = newest;
        return known == null
                || known.game().version() < version
                || known.moment().outages().count() < outages;
    }
}
