package skak.fault.check;

import static org.assertj.core.api.Assertions.assertThat;
import static skak.fault.check.Request.Kind.ACCEPT_CHALLENGE;
import static skak.fault.check.Request.Kind.CANCEL_CHALLENGE;
import static skak.fault.check.Request.Kind.CHALLENGE;
import static skak.fault.check.Request.Kind.READ_CHALLENGE;
import static skak.fault.check.Request.Kind.RESIGN;
import static skak.fault.check.Request.Kind.SIGN_UP;
import static skak.fault.check.Violation.Kind.ACCEPTED_WITHOUT_A_GAME;
import static skak.fault.check.Violation.Kind.APPLIED_UNASKED;
import static skak.fault.check.Violation.Kind.CHANGED_RESULT;
import static skak.fault.check.Violation.Kind.CREATED_TWICE;
import static skak.fault.check.Violation.Kind.LOST_REQUEST;
import static skak.fault.check.Violation.Kind.MISSING_WEBHOOK;
import static skak.fault.check.Violation.Kind.REFUSED_YET_APPLIED;
import static skak.fault.check.Violation.Kind.TWO_GAMES_FOR_A_CHALLENGE;
import static skak.fault.check.Violation.Kind.UNEXPECTED_ANSWER;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import skak.fault.check.Request.Seen;

/** Each test doctors one sound history: Bob accepts Anna's invitation before Carl can, or she can cancel, and she resigns. */
class LobbyCheckerTest {
    private static final Ending RESIGNED = new Ending("0-1", "resignation", "white", null, 20);
    private static final Challenge PENDING = new Challenge("game", "anna", null, "pending", null);
    private static final Challenge ACCEPTED = new Challenge("game", "anna", "bob", "accepted", "game");
    private static final Challenge CANCELLED = new Challenge("game", "anna", null, "cancelled", null);
    private static final Answer CLOSED = new Answer(409, "challenge_closed", null, null);

    private final List<Exchange> exchanges = new ArrayList<>(List.of(
            exchange(SIGN_UP, "anna", signedUp("token"), signedUp("token")),
            exchange(CHALLENGE, "anna", ok(PENDING)),
            exchange(ACCEPT_CHALLENGE, "bob", ok(ACCEPTED), ok(ACCEPTED)),
            exchange(ACCEPT_CHALLENGE, "carl", CLOSED),
            exchange(CANCEL_CHALLENGE, "anna", CLOSED),
            exchange(RESIGN, "white")));
    private final List<Challenge> challenges = new ArrayList<>(List.of(ACCEPTED));
    private final List<StoredGame> games = new ArrayList<>(List.of(game("game")));
    private Set<Ending> delivered = Set.of(RESIGNED);

    @Test
    void aSoundHistoryPassesAndItsGameIsCheckedLikeAnyOther() {
        assertThat(violations()).isEmpty();
        delivered = Set.of();
        assertThat(violations()).containsExactly(MISSING_WEBHOOK);
    }

    @Test
    void aChallengeGivesAtMostOneGame() {
        games.add(game("twin"));
        assertThat(violations()).containsExactly(TWO_GAMES_FOR_A_CHALLENGE);
    }

    @Test
    void anAcceptedChallengeHasItsGame() {
        games.clear();
        assertThat(violations()).containsExactly(ACCEPTED_WITHOUT_A_GAME);
    }

    @Test
    void twoPairedSeeksNameOneGame() {
        challenges.add(new Challenge("seek", "bob", "anna", "accepted", "game"));
        assertThat(violations()).isEmpty();
        challenges.set(1, new Challenge("seek", "bob", "anna", "accepted", "seek"));
        assertThat(violations()).containsExactly(ACCEPTED_WITHOUT_A_GAME);
    }

    @Test
    void aCancelledChallengeHasNoGame() {
        challenges.set(0, CANCELLED);
        exchanges.set(2, exchange(ACCEPT_CHALLENGE, "bob", CLOSED));
        exchanges.set(4, exchange(CANCEL_CHALLENGE, "anna", ok(CANCELLED)));
        assertThat(violations()).containsExactly(APPLIED_UNASKED);
        games.clear();
        assertThat(violations()).isEmpty();
    }

    @Test
    void onlyOneOfTwoAcceptsIsAcknowledged() {
        exchanges.set(3, exchange(ACCEPT_CHALLENGE, "carl", ok(ACCEPTED)));
        assertThat(violations()).containsExactly(LOST_REQUEST);
    }

    @Test
    void onlyOneOfAnAcceptAndACancelIsAcknowledged() {
        exchanges.set(4, exchange(CANCEL_CHALLENGE, "anna", ok(CANCELLED)));
        assertThat(violations()).containsExactly(LOST_REQUEST, CHANGED_RESULT);
    }

    @Test
    void theRetryOfTheWinningAcceptMustNotBeRefused() {
        exchanges.set(2, exchange(ACCEPT_CHALLENGE, "bob", CLOSED));
        assertThat(violations()).containsExactly(REFUSED_YET_APPLIED);
    }

    @Test
    void aChallengeThatWasShownExpiredIsNotAcceptedLater() {
        exchanges.add(exchange(READ_CHALLENGE, "anna", ok(new Challenge("game", "anna", null, "expired", null))));
        assertThat(violations()).containsExactly(CHANGED_RESULT);
    }

    @Test
    void anAcknowledgedChallengeMustBeStored() {
        exchanges.add(exchange(CHALLENGE, "bob", ok(new Challenge("seek", "bob", null, "pending", null))));
        assertThat(violations()).containsExactly(LOST_REQUEST);
    }

    @Test
    void oneKeyMakesOneChallenge() {
        challenges.add(new Challenge("twin", "anna", null, "pending", null));
        assertThat(violations()).containsExactly(CREATED_TWICE);
    }

    @Test
    void aRepeatedSignUpGivesTheSameTokenAndIsNotRefused() {
        exchanges.add(exchange(SIGN_UP, "anna", signedUp("another"), new Answer(409, "player_exists", null, null)));
        assertThat(violations()).containsExactly(UNEXPECTED_ANSWER, CREATED_TWICE);
    }

    private List<Violation.Kind> violations() {
        History history = new History("anna", true, new Terms(10, 0, 0, 0, false), exchanges, null);
        return Checker.check(history, games, challenges, delivered).stream()
                .map(Violation::kind)
                .toList();
    }

    private static StoredGame game(String id) {
        return new StoredGame(
                new State(id, 2, 0, "start", RESIGNED),
                List.of(
                        new Event(1, "created", null, 0, null, "start", 10, null, null),
                        new Event(2, "finished", "white", 0, null, "start", 20, RESIGNED, null)));
    }

    private static Exchange exchange(Request.Kind kind, String player, Answer... answers) {
        return new Exchange(new Request(kind, player, null, Seen.NOTHING), List.of(answers));
    }

    private static Answer signedUp(String token) {
        return new Answer(201, null, null, token);
    }

    private static Answer ok(Challenge challenge) {
        return new Answer(200, null, null, null, challenge);
    }
}
