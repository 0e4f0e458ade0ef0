package skak.fault.check;

import java.util.List;

/** A game's row and its events, in order of version. */
public record StoredGame(State row, List<Event> events) {
    public List<Event> moves() {
        return events.stream().filter(event -> event.type().equals("moved")).toList();
    }

    public boolean wasPausedBetween(Event first, Event last) {
        return events.stream()
                .anyMatch(event -> event.type().equals("paused")
                        && event.version() > first.version()
                        && event.version() < last.version());
    }
}
