package skak.fault.check;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.fault.check.Request.Kind.CREATE;
import static skak.fault.check.Request.Kind.GRANT;
import static skak.fault.check.Request.Kind.MOVE;
import static skak.fault.check.Request.Kind.PAUSE;
import static skak.fault.check.Request.Kind.RESUME;
import static skak.fault.check.Violation.Kind.APPLIED_UNASKED;
import static skak.fault.check.Violation.Kind.BROKEN_RECORD;
import static skak.fault.check.Violation.Kind.EARLY_FLAG;
import static skak.fault.check.Violation.Kind.FLAG_IN_A_PAUSE;
import static skak.fault.check.Violation.Kind.LOST_REQUEST;
import static skak.fault.check.Violation.Kind.MOVE_IN_A_PAUSE;
import static skak.fault.check.Violation.Kind.REFUSED_YET_APPLIED;
import static skak.fault.check.Violation.Kind.SHOWN_BUT_NOT_STORED;
import static skak.fault.check.Violation.Kind.WRONG_TOTAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import skak.fault.check.Request.Seen;

/** Each test tells a game in which White has 100 ms after a delay of 20, may be granted 50, and loses on time. */
class ArbiterCheckerTest {
    private static final Terms TERMS = new Terms(0, 100, 20, 50, false);
    private static final State START = new State("game", 1, 0, "fen", null);

    private final List<Event> events = new ArrayList<>();
    private final List<Exchange> exchanges = new ArrayList<>();
    private State row = START;

    ArbiterCheckerTest() {
        events.add(new Event(1, "created", "partner", 0, null, "fen", 0, null, new PerSide(100, 100)));
        told(CREATE, ok());
    }

    @Test
    void aFlagFallsWhenTheTotalTheDelayAndTheGrantAreSpentOutsidePauses() {
        stored("paused", 30, 90).told(PAUSE, ok());
        stored("clock_changed", 500, 140).told(GRANT, ok(), ok());
        stored("resumed", 1000, 140).told(RESUME, ok());
        assertThat(flagAt(1140)).isEmpty();
    }

    @Test
    void aFlagDoesNotFallEarlier() {
        stored("paused", 30, 90).told(PAUSE, ok());
        stored("clock_changed", 500, 140).told(GRANT, ok());
        stored("resumed", 1000, 140).told(RESUME, ok());
        assertThat(flagAt(1139)).contains(EARLY_FLAG);
    }

    @Test
    void noFlagFallsInAPause() {
        stored("paused", 30, 90).told(PAUSE, ok());
        assertThat(flagAt(120)).contains(FLAG_IN_A_PAUSE);
    }

    @Test
    void noMoveIsStoredInAPause() {
        stored("paused", 30, 90).told(PAUSE, ok());
        stored("moved", 40, 90).told(MOVE, ok());
        assertThat(violations()).contains(MOVE_IN_A_PAUSE);
    }

    @Test
    void aMoveThatAPauseHeldUpMayBePlayedAfterIt() {
        stored("paused", 30, 90).told(PAUSE, ok());
        Answer held = new Answer(409, "paused", row, null);
        stored("resumed", 1000, 90).told(RESUME, ok());
        stored("moved", 1010, 80).told(MOVE, held, ok());
        assertThat(violations()).doesNotContain(REFUSED_YET_APPLIED, MOVE_IN_A_PAUSE, WRONG_TOTAL);
    }

    @Test
    void aPauseCostsNoTime() {
        stored("paused", 30, 90).told(PAUSE, ok());
        stored("resumed", 1000, 89).told(RESUME, ok());
        assertThat(flagAt(1090)).containsExactly(WRONG_TOTAL);
    }

    @Test
    void anAcknowledgedPauseShowsTheGamePaused() {
        told(PAUSE, ok());
        assertThat(flagAt(120)).containsExactly(LOST_REQUEST);
    }

    @Test
    void aPauseThatWasShownMustBeStored() {
        told(PAUSE, new Answer(200, null, new State("game", 1, 0, "fen", null, true, PerSide.ZERO), null));
        assertThat(flagAt(120)).containsExactly(SHOWN_BUT_NOT_STORED);
    }

    @Test
    void onlyTheArbiterEndsAPause() {
        stored("paused", 30, 90).told(PAUSE, ok());
        stored("resumed", 1000, 90);
        assertThat(flagAt(1090)).containsExactly(APPLIED_UNASKED);
    }

    @Test
    void aPausedGameIsNotPausedAgain() {
        stored("paused", 30, 90).stored("paused", 40, 90).told(PAUSE, ok());
        stored("resumed", 1000, 90).told(RESUME, ok());
        assertThat(flagAt(1090)).containsExactly(BROKEN_RECORD);
    }

    @Test
    void anAcknowledgedGrantMustBeStored() {
        told(GRANT, ok());
        assertThat(flagAt(120)).containsExactly(LOST_REQUEST);
    }

    @Test
    void oneGrantIsStoredOnce() {
        stored("clock_changed", 10, 150).stored("clock_changed", 20, 200).told(GRANT, ok());
        assertThat(flagAt(220)).containsExactly(APPLIED_UNASKED);
    }

    @Test
    void aGrantIsAddedToTheTotalOnce() {
        stored("clock_changed", 10, 200).told(GRANT, ok());
        assertThat(flagAt(220)).containsExactly(WRONG_TOTAL);
    }

    @Test
    void aMoveDoesNotUndoAGrant() {
        stored("clock_changed", 10, 150).told(GRANT, ok());
        stored("moved", 30, 90).told(MOVE, ok());
        assertThat(violations()).contains(WRONG_TOTAL);
    }

    private ArbiterCheckerTest stored(String type, long at, long whiteMs) {
        boolean moves = type.equals("moved");
        boolean paused = type.equals("paused") || (row.paused() && !type.equals("resumed"));
        PerSide extra = type.equals("clock_changed") ? new PerSide(50, 0) : row.extra();
        row = new State("game", row.version() + 1, moves ? 1 : row.ply(), "fen", null, paused, extra);
        String by = moves ? "white" : "partner";
        events.add(new Event(row.version(), type, by, moves ? 1 : 0, null, "fen", at, null, new PerSide(whiteMs, 100)));
        return this;
    }

    private void told(Request.Kind kind, Answer... answers) {
        exchanges.add(new Exchange(new Request(kind, "white", null, Seen.NOTHING), List.of(answers)));
    }

    private Answer ok() {
        return new Answer(200, null, row, null);
    }

    private List<Violation.Kind> flagAt(long at) {
        Ending flagged = new Ending("0-1", "timeout", null, "white", at);
        row = new State("game", row.version() + 1, row.ply(), "fen", flagged, false, row.extra());
        events.add(new Event(row.version(), "finished", null, 0, null, "fen", at, flagged, new PerSide(0, 100)));
        return violations();
    }

    private List<Violation.Kind> violations() {
        Ending ending = row.ending();
        return Checker.check(
                        new History("key", false, TERMS, exchanges, null),
                        List.of(new StoredGame(row, events)),
                        List.of(),
                        ending == null ? Set.of() : Set.of(ending))
                .stream()
                .map(Violation::kind)
                .toList();
    }
}
