package skak.fault.check;

import java.util.List;

/** A game's row and its events, in order of version. */
public record StoredGame(State row, List<Event> events) {
    /** With those that were taken back. */
    public List<Event> moves() {
        return events.stream().filter(event -> event.type().equals("moved")).toList();
    }

    /** Whether the time between two events is more than one running turn. */
    public boolean hasPauseOrTakebackBetween(Event first, Event last) {
        return events.stream()
                .anyMatch(
                        event -> (event.type().equals("paused") || event.type().equals("taken_back"))
                                && event.version() > first.version()
                                && event.version() < last.version());
    }

    Scoresheet sheetAt(int version) {
        Scoresheet sheet = new Scoresheet();
        events.stream().filter(event -> event.version() <= version).forEach(sheet::follow);
        return sheet;
    }
}
