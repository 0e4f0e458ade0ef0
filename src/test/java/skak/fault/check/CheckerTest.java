package skak.fault.check;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.fault.check.Request.Kind.CREATE;
import static skak.fault.check.Request.Kind.MOVE;
import static skak.fault.check.Request.Kind.OFFER;
import static skak.fault.check.Request.Kind.READ;
import static skak.fault.check.Request.Kind.RESIGN;
import static skak.fault.check.Violation.Kind.APPLIED_UNASKED;
import static skak.fault.check.Violation.Kind.BROKEN_RECORD;
import static skak.fault.check.Violation.Kind.CHANGED_RESULT;
import static skak.fault.check.Violation.Kind.CREATED_TWICE;
import static skak.fault.check.Violation.Kind.LOST_GAME;
import static skak.fault.check.Violation.Kind.LOST_ON_TIME;
import static skak.fault.check.Violation.Kind.LOST_REQUEST;
import static skak.fault.check.Violation.Kind.MISSING_WEBHOOK;
import static skak.fault.check.Violation.Kind.NOT_ONE_ENDING;
import static skak.fault.check.Violation.Kind.REFUSED_YET_APPLIED;
import static skak.fault.check.Violation.Kind.SHOWN_BUT_NOT_STORED;
import static skak.fault.check.Violation.Kind.STALE_ANSWER;
import static skak.fault.check.Violation.Kind.STREAM_GAP;
import static skak.fault.check.Violation.Kind.TWO_MOVES_FOR_A_PLY;
import static skak.fault.check.Violation.Kind.UNEXPECTED_ANSWER;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import skak.fault.check.Request.Seen;

/** Each test doctors one sound history: White wins a race with e4 over d4, Black plays e5, and White resigns. */
class CheckerTest {
    private static final Ending RESIGNED = new Ending("0-1", "resignation", "white", null, 40);
    private static final Ending FLAGGED = new Ending("0-1", "timeout", null, "white", 40);
    private static final State START = new State("game", 1, 0, "start", null);
    private static final State AFTER_E4 = new State("game", 2, 1, "e4", null);
    private static final State AFTER_E5 = new State("game", 3, 2, "e5", null);
    private static final State OVER = new State("game", 4, 2, "e5", RESIGNED);

    private final List<Event> events = new ArrayList<>(List.of(
            new Event(1, "created", "partner", 0, null, "start", 10, null, null),
            new Event(2, "moved", "white", 1, "e2e4", "e4", 20, null, null),
            new Event(3, "moved", "black", 2, "e7e5", "e5", 30, null, null),
            new Event(4, "finished", "white", 0, null, "e5", 40, RESIGNED, null)));
    private final List<Exchange> exchanges = new ArrayList<>(List.of(
            creation(created(START, "tokens"), created(START, "tokens")),
            exchange(MOVE, "white", "e2e4", START, ok(AFTER_E4), ok(AFTER_E4)),
            exchange(MOVE, "white", "d2d4", START, refused(AFTER_E4)),
            exchange(MOVE, "black", "e7e5", AFTER_E4, ok(AFTER_E5)),
            exchange(RESIGN, "white", null, AFTER_E5, ok(OVER))));
    private final List<StoredGame> stored = new ArrayList<>(List.of(new StoredGame(OVER, events)));
    private @Nullable Streamed streamed;
    private Set<Ending> delivered = Set.of(RESIGNED);
    private boolean diligent = true;

    @Test
    void aSoundHistoryPasses() {
        streamed = new Streamed(events, List.of(AFTER_E4, OVER), List.of());
        assertThat(violations()).isEmpty();
    }

    @Test
    void aRequestWithNoAnswerMayHaveBeenAppliedOrNot() {
        exchanges.set(1, exchange(MOVE, "white", "e2e4", START));
        exchanges.set(2, exchange(MOVE, "white", "d2d4", START));
        assertThat(violations()).isEmpty();
    }

    @Test
    void anAcknowledgedGameMustBeStored() {
        stored.clear();
        assertThat(violations()).containsExactly(LOST_GAME);
    }

    @Test
    void anAcknowledgedMoveMustBeStored() {
        exchanges.add(exchange(MOVE, "white", "g1f3", AFTER_E5, ok(AFTER_E5)));
        assertThat(violations()).containsExactly(LOST_REQUEST);
    }

    @Test
    void anAcknowledgedOfferMustBeStored() {
        exchanges.add(exchange(OFFER, "black", null, AFTER_E5, ok(AFTER_E5)));
        assertThat(violations()).containsExactly(LOST_REQUEST);
    }

    @Test
    void oneKeyMakesOneGameEvenIfNobodyHeardOfTheOther() {
        stored.add(new StoredGame(new State("twin", 1, 0, "start", null), events.subList(0, 1)));
        assertThat(violations()).containsExactly(CREATED_TWICE);
    }

    @Test
    void aRepeatedCreationGivesTheSameTokens() {
        exchanges.set(0, creation(created(START, "tokens"), created(START, "others")));
        assertThat(violations()).containsExactly(CREATED_TWICE);
    }

    @Test
    void aStoredMoveMustHaveBeenAskedFor() {
        exchanges.remove(3);
        assertThat(violations()).containsExactly(APPLIED_UNASKED);
    }

    @Test
    void oneOfferIsStoredOnce() {
        exchanges.set(4, exchange(OFFER, "black", null, AFTER_E5));
        exchanges.add(exchange(RESIGN, "white", null, AFTER_E5));
        events.set(3, new Event(4, "draw_offered", "black", 0, null, "e5", 31, null, null));
        events.add(new Event(5, "draw_offered", "black", 0, null, "e5", 32, null, null));
        events.add(new Event(6, "finished", "white", 0, null, "e5", 40, RESIGNED, null));
        store(new State("game", 6, 2, "e5", RESIGNED));
        assertThat(violations()).containsExactly(APPLIED_UNASKED);
    }

    @Test
    void theRetryOfAPlayedMoveMustNotBeRefused() {
        exchanges.set(1, exchange(MOVE, "white", "e2e4", START, refused(AFTER_E4)));
        assertThat(violations()).containsExactly(REFUSED_YET_APPLIED);
    }

    @Test
    void onlyOneOfTwoRacingMovesIsAcknowledged() {
        exchanges.set(2, exchange(MOVE, "white", "d2d4", START, ok(AFTER_E4)));
        assertThat(violations()).containsExactly(LOST_REQUEST, TWO_MOVES_FOR_A_PLY);
    }

    @Test
    void onlyOneOfTwoRacingMovesIsStored() {
        events.set(2, new Event(3, "moved", "white", 1, "d2d4", "d4", 30, null, null));
        assertThat(violations()).contains(TWO_MOVES_FOR_A_PLY);
    }

    @Test
    void aGameEndsOnce() {
        events.add(new Event(5, "finished", null, 0, null, "e5", 40, FLAGGED, null));
        assertThat(violations()).contains(NOT_ONE_ENDING);
    }

    @Test
    void aResultInAnAnswerIsFinal() {
        exchanges.add(exchange(READ, null, null, AFTER_E5, ok(new State("game", 4, 2, "e5", FLAGGED))));
        assertThat(violations()).containsExactly(CHANGED_RESULT);
    }

    @Test
    void aResultInAStreamIsFinal() {
        streamed = new Streamed(events, List.of(new State("game", 4, 2, "e5", FLAGGED)), List.of());
        assertThat(violations()).containsExactly(CHANGED_RESULT);
    }

    @Test
    void aResultInAWebhookIsFinal() {
        delivered = Set.of(RESIGNED, FLAGGED);
        assertThat(violations()).containsExactly(CHANGED_RESULT);
    }

    @Test
    void aPositionThatWasShownMustBeStored() {
        exchanges.add(exchange(READ, null, null, START, ok(new State("game", 2, 1, "d4", null))));
        assertThat(violations()).containsExactly(SHOWN_BUT_NOT_STORED);
    }

    @Test
    void anAnswerIsNoOlderThanWhatTheClientHadSeen() {
        exchanges.add(exchange(READ, null, null, AFTER_E5, ok(AFTER_E4)));
        assertThat(violations()).containsExactly(STALE_ANSWER);
    }

    @Test
    void theRowAgreesWithTheEvents() {
        store(new State("game", 4, 2, "another", RESIGNED));
        assertThat(violations()).containsExactly(BROKEN_RECORD);
    }

    @Test
    void storedVersionsHaveNoGap() {
        events.remove(0);
        assertThat(violations()).contains(BROKEN_RECORD);
    }

    @Test
    void aStreamSkipsNothingRepeatsNothingAndReachesTheEnd() {
        for (List<Integer> versions : List.of(List.of(1, 3, 4), List.of(1, 2, 2, 3, 4), List.of(1, 2, 3))) {
            streamed = new Streamed(
                    versions.stream().map(version -> events.get(version - 1)).toList(), List.of(), List.of());
            assertThat(violations()).containsExactly(STREAM_GAP);
        }
    }

    @Test
    void aFinishedGameGetsItsWebhook() {
        delivered = Set.of();
        assertThat(violations()).containsExactly(MISSING_WEBHOOK);
    }

    @Test
    void onlyAPlayerWhoDawdlesMayLoseOnTime() {
        exchanges.remove(4);
        events.set(3, new Event(4, "finished", null, 0, null, "e5", 40, FLAGGED, null));
        store(new State("game", 4, 2, "e5", FLAGGED));
        delivered = Set.of(FLAGGED);
        assertThat(violations()).containsExactly(LOST_ON_TIME);
        diligent = false;
        assertThat(violations()).isEmpty();
    }

    @Test
    void aServerErrorIsNamedEvenIfTheRetrySucceeds() {
        exchanges.add(exchange(READ, null, null, START, new Answer(500, "internal_error", null, null), ok(START)));
        streamed = new Streamed(events, List.of(), List.of(500));
        assertThat(violations()).containsExactly(UNEXPECTED_ANSWER, UNEXPECTED_ANSWER);
    }

    private List<Violation.Kind> violations() {
        return Checker.check(
                        new History("key", diligent, new Terms(10, 0, 0, 0, false), exchanges, streamed),
                        stored,
                        List.of(),
                        delivered)
                .stream()
                .map(Violation::kind)
                .toList();
    }

    private void store(State row) {
        stored.set(0, new StoredGame(row, events));
    }

    private static Exchange creation(Answer... answers) {
        return new Exchange(new Request(CREATE, null, null, Seen.NOTHING), List.of(answers));
    }

    private static Exchange exchange(
            Request.Kind kind, @Nullable String seat, @Nullable String uci, State seen, Answer... answers) {
        return new Exchange(new Request(kind, seat, uci, new Seen(seen.version(), seen.ply())), List.of(answers));
    }

    private static Answer created(State game, String tokens) {
        return new Answer(201, null, game, tokens);
    }

    private static Answer ok(State game) {
        return new Answer(200, null, game, null);
    }

    private static Answer refused(State game) {
        return new Answer(409, "stale_ply", game, null);
    }
}
