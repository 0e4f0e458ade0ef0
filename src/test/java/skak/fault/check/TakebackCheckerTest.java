package skak.fault.check;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.fault.check.Request.Kind.CREATE;
import static skak.fault.check.Request.Kind.GRANT;
import static skak.fault.check.Request.Kind.MOVE;
import static skak.fault.check.Request.Kind.OFFER_TAKEBACK;
import static skak.fault.check.Request.Kind.TAKE_BACK;
import static skak.fault.check.Violation.Kind.APPLIED_UNASKED;
import static skak.fault.check.Violation.Kind.EARLY_FLAG;
import static skak.fault.check.Violation.Kind.LOST_REQUEST;
import static skak.fault.check.Violation.Kind.WRONG_TAKEBACK;
import static skak.fault.check.Violation.Kind.WRONG_TOTAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import skak.fault.check.Request.Seen;

/**
 * Each test tells a game in which both have 100 ms and a step comes every 10. White has played e4, and in the end the
 * side to move loses on time. A position is named by its last move.
 */
class TakebackCheckerTest {
    private static final Terms TERMS = new Terms(0, 100, 0, 50, true);

    private final List<Event> events = new ArrayList<>();
    private final List<Exchange> exchanges = new ArrayList<>();
    private State row = new State("game", 1, 0, "start", null);

    TakebackCheckerTest() {
        events.add(new Event(1, "created", "partner", 0, null, "start", 10, null, new PerSide(100, 100)));
        exchanges.add(new Exchange(new Request(CREATE, null, null, Seen.NOTHING), List.of(answer(201))));
        step(MOVE, "white", 1, "e4", 90, 100);
    }

    @Test
    void anUndoneMoveMayBeAskedForAndPlayedAgain() {
        takeE4Back();
        step(MOVE, "white", 1, "e4", 90, 100);
        assertThat(flagAfter(100)).isEmpty();
    }

    @Test
    void aLateCopyOfAnUndoneMoveIsNotPlayed() {
        takeE4Back();
        step(MOVE, "white", 1, "e4", 90, 100);
        exchanges.set(4, new Exchange(exchanges.get(1).request(), List.of()));
        assertThat(flagAfter(100)).containsExactly(APPLIED_UNASKED);
    }

    @Test
    void aTakebackUndoesTheReplyToo() {
        step(MOVE, "black", 2, "e5", 90, 90);
        step(OFFER_TAKEBACK, "white", 2, "e5", 80, 90);
        step(TAKE_BACK, "black", 0, "start", 100, 100);
        assertThat(flagAfter(100)).isEmpty();
    }

    @Test
    void aTakebackLeadsToThePositionBeforeTheMove() {
        step(OFFER_TAKEBACK, "white", 1, "e4", 90, 90);
        step(TAKE_BACK, "black", 0, "e4", 100, 100);
        assertThat(flagAfter(100)).containsExactly(WRONG_TAKEBACK);
    }

    @Test
    void noTakebackFollowsTheMoveThatEndedItsOffer() {
        step(OFFER_TAKEBACK, "white", 1, "e4", 90, 90);
        step(MOVE, "black", 2, "e5", 90, 80);
        step(TAKE_BACK, "black", 2, "e5", 90, 80);
        assertThat(flagAfter(90)).containsExactly(WRONG_TAKEBACK);
    }

    @Test
    void anAcknowledgedTakebackMustBeStored() {
        step(OFFER_TAKEBACK, "white", 1, "e4", 90, 90);
        exchanges.add(new Exchange(request(TAKE_BACK, "black", null), List.of(answer(200))));
        assertThat(flagAfter(90)).containsExactly(LOST_REQUEST);
    }

    @Test
    void theRepeatOfATakebackMayBeStale() {
        takeE4Back();
        exchanges.set(3, new Exchange(exchanges.get(3).request(), List.of(answer(409))));
        assertThat(flagAfter(100)).isEmpty();
    }

    @Test
    void aTakebackGivesBothTheirTimeBack() {
        step(OFFER_TAKEBACK, "white", 1, "e4", 90, 90);
        step(TAKE_BACK, "black", 0, "start", 100, 80);
        assertThat(flagAfter(100)).contains(WRONG_TOTAL);
    }

    @Test
    void aGrantOutlastsATakeback() {
        step(GRANT, "white", 1, "e4", 140, 90);
        step(OFFER_TAKEBACK, "white", 1, "e4", 140, 80);
        step(TAKE_BACK, "black", 0, "start", 150, 100);
        assertThat(flagAfter(150)).isEmpty();
    }

    @Test
    void theTurnBeginsAnewAtATakeback() {
        takeE4Back();
        assertThat(flagAfter(99)).contains(EARLY_FLAG);
    }

    private void takeE4Back() {
        step(OFFER_TAKEBACK, "white", 1, "e4", 90, 90);
        step(TAKE_BACK, "black", 0, "start", 100, 100);
    }

    /** A request that is stored and acknowledged, with what it leaves. */
    private void step(Request.Kind kind, String seat, int ply, String fen, long whiteMs, long blackMs) {
        String type = switch (kind) {
            case MOVE -> "moved";
            case GRANT -> "clock_changed";
            case OFFER_TAKEBACK -> "takeback_offered";
            default -> "taken_back";
        };
        Request request = request(kind, seat, kind == MOVE ? fen : null);
        PerSide extra = kind == GRANT ? new PerSide(50, 0) : row.extra();
        row = new State("game", row.version() + 1, ply, fen, null, false, extra);
        String by = kind == GRANT ? "partner" : seat;
        PerSide left = new PerSide(whiteMs, blackMs);
        events.add(new Event(row.version(), type, by, kind == MOVE ? ply : 0, request.uci(), fen, now(), null, left));
        exchanges.add(new Exchange(request, List.of(answer(200))));
    }

    private long now() {
        return row.version() * 10L;
    }

    private Request request(Request.Kind kind, String seat, String uci) {
        return new Request(kind, seat, uci, new Seen(row.version(), row.ply()));
    }

    private Answer answer(int status) {
        return new Answer(status, status == 409 ? "stale_ply" : null, row, null);
    }

    private List<Violation.Kind> flagAfter(long ms) {
        String mover = row.ply() % 2 == 0 ? "white" : "black";
        Ending flagged = new Ending(mover.equals("white") ? "0-1" : "1-0", "timeout", null, mover, now() + ms);
        PerSide before = events.get(events.size() - 1).left();
        PerSide left = before.plus(mover, -before.of(mover));
        row = new State("game", row.version() + 1, row.ply(), row.fen(), flagged, false, row.extra());
        events.add(new Event(row.version(), "finished", null, 0, null, row.fen(), flagged.at(), flagged, left));
        History history = new History("key", false, TERMS, exchanges, null);
        return Checker.check(history, List.of(new StoredGame(row, events)), List.of(), Set.of(flagged)).stream()
                .map(Violation::kind)
                .toList();
    }
}
