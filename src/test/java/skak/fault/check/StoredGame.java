package skak.fault.check;

import java.util.List;

/** A game's row and its events, in order of version. */
public record StoredGame(State row, List<Event> events) {
    public List<Event> moves() {
        return events.stream().filter(event -> event.type().equals("moved")).toList();
    }
}
