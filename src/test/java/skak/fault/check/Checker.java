package skak.fault.check;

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
import static skak.fault.check.Violation.Kind.WRONG_TAKEBACK;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what was said about one game with what is stored. It uses none of the service's code. */
public final class Checker {
    private final History history;
    private final List<Violation> found = new ArrayList<>();

    private Checker(History history) {
        this.history = history;
    }

    /**
     * Names every violation.
     *
     * @param stored every game that was created under the history's key
     * @param challenges every challenge that its players made
     * @param delivered the endings in the webhooks that the partner accepted for them
     */
    public static List<Violation> check(
            History history, List<StoredGame> stored, List<Challenge> challenges, Set<Ending> delivered) {
        Checker checker = new Checker(history);
        checker.statuses();
        StoredGame game = checker.exchanges(Request.Kind.CHALLENGE).findAny().isPresent()
                ? new LobbyAudit(history, challenges, checker::report).check(stored)
                : checker.creation(stored);
        if (game != null) {
            checker.record(game);
            checker.requests(game);
            checker.pauses(game, Request.Kind.PAUSE, "paused");
            checker.pauses(game, Request.Kind.RESUME, "resumed");
            checker.races(game);
            checker.shown(game);
            checker.stream(game);
            checker.ending(game, delivered);
            new ClockAudit(history, checker::report).check(game);
        }
        return checker.found;
    }

    private void statuses() {
        for (Exchange exchange : history.exchanges()) {
            for (Answer answer : exchange.answers()) {
                require(answer.acknowledges() || answer.refuses(), UNEXPECTED_ANSWER, exchange);
            }
        }
        if (history.streamed() != null) {
            require(
                    history.streamed().failures().isEmpty(),
                    UNEXPECTED_ANSWER,
                    "stream",
                    history.streamed().failures());
        }
    }

    /** The game that the client went on to play, if it is stored. */
    private @Nullable StoredGame creation(List<StoredGame> stored) {
        List<Answer> created = exchanges(Request.Kind.CREATE)
                .flatMap(exchange -> exchange.answers().stream())
                .filter(Answer::acknowledges)
                .toList();
        long identities = created.stream()
                .map(answer -> answer.game().id() + answer.tokens())
                .distinct()
                .count();
        require(
                stored.size() <= 1 && identities <= 1,
                CREATED_TWICE,
                stored.stream().map(StoredGame::row).toList());
        if (created.isEmpty()) {
            return null;
        }
        String id = created.get(created.size() - 1).game().id();
        StoredGame game = stored.stream()
                .filter(one -> one.row().id().equals(id))
                .findAny()
                .orElse(null);
        require(game != null, LOST_GAME, id);
        return game;
    }

    private void record(StoredGame game) {
        int version = 0;
        Scoresheet sheet = new Scoresheet();
        for (Event event : game.events()) {
            require(event.version() == version + 1, BROKEN_RECORD, "after version", version, event);
            version = event.version();
            int ply = sheet.ply();
            boolean offered = sheet.hasOfferTo(event.by());
            sheet.follow(event);
            if (event.type().equals("moved")) {
                require(event.ply() > ply, TWO_MOVES_FOR_A_PLY, event);
                require(event.ply() <= ply + 1, BROKEN_RECORD, "after ply", ply, event);
            } else if (event.type().equals("taken_back")) {
                Event began = sheet.latest();
                require(offered && began != null && began.fen().equals(event.fen()), WRONG_TAKEBACK, event);
            }
        }
        State row = game.row();
        require(row.version() == version && row.equals(stateAt(game, version)), BROKEN_RECORD, row);
    }

    /** Each request accounts for one stored effect at most, so one that was applied twice leaves another over. */
    private void requests(StoredGame game) {
        List<Effect> unclaimed = Effect.storedIn(game);
        for (Exchange exchange : history.exchanges()) {
            Effect asked = Effect.askedBy(exchange.request(), game);
            if (asked != null) {
                boolean applied = unclaimed.remove(asked);
                require(applied || !exchange.wasAcknowledged(), LOST_REQUEST, exchange);
                require(
                        !applied || !exchange.wasRefused() || asked.isRefusedOnARepeat(),
                        REFUSED_YET_APPLIED,
                        exchange);
            }
        }
        require(unclaimed.isEmpty(), APPLIED_UNASKED, unclaimed);
    }

    /** A pause is a state: an acknowledgement must show it, and any try of a request may be the one that sets it. */
    private void pauses(StoredGame game, Request.Kind kind, String type) {
        boolean wanted = kind == Request.Kind.PAUSE;
        exchanges(kind)
                .forEach(exchange -> require(
                        exchange.answers().stream()
                                .filter(Answer::acknowledges)
                                .allMatch(answer -> answer.game().paused() == wanted),
                        LOST_REQUEST,
                        exchange));
        for (Event event : game.events()) {
            if (event.type().equals(type)) {
                require(
                        exchanges(kind).anyMatch(asked -> asked.request().seen().version() < event.version()),
                        APPLIED_UNASKED,
                        event);
            }
        }
    }

    private void races(StoredGame game) {
        Set<Effect.Turn> turns = new HashSet<>();
        exchanges(Request.Kind.MOVE)
                .filter(Exchange::wasAcknowledged)
                .forEach(move -> require(turns.add(Effect.Turn.of(move.request(), game)), TWO_MOVES_FOR_A_PLY, move));
    }

    private void shown(StoredGame game) {
        for (Exchange exchange : history.exchanges()) {
            for (Answer answer : exchange.answers()) {
                State state = answer.game();
                // Another id is a second creation, and has been named as that.
                if (state != null && state.id().equals(game.row().id())) {
                    require(state.version() >= exchange.request().seen().version(), STALE_ANSWER, exchange);
                    shown(game, state);
                }
            }
        }
    }

    private void shown(StoredGame game, State state) {
        if (state.ending() != null && !state.ending().equals(game.row().ending())) {
            report(CHANGED_RESULT, state, "became", game.row());
        } else {
            require(state.equals(stateAt(game, state.version())), SHOWN_BUT_NOT_STORED, state);
        }
    }

    private void stream(StoredGame game) {
        Streamed streamed = history.streamed();
        if (streamed != null) {
            streamed.games().forEach(state -> shown(game, state));
            if (!streamed.events().equals(game.events())) {
                report(
                        STREAM_GAP,
                        "of",
                        game.events().size(),
                        "events it gave",
                        streamed.events().stream().map(Event::version).toList());
            }
        }
    }

    private void ending(StoredGame game, Set<Ending> delivered) {
        List<Event> ends = game.events().stream()
                .filter(event -> event.type().equals("finished"))
                .toList();
        require(ends.size() == 1 && ends.get(0).version() == game.row().version(), NOT_ONE_ENDING, ends, game.row());
        Ending ending = game.row().ending();
        if (ending != null) {
            require(!delivered.isEmpty(), MISSING_WEBHOOK, game.row());
            require(delivered.stream().allMatch(ending::equals), CHANGED_RESULT, "webhooks", delivered, game.row());
            require(!history.diligent() || ending.flag() == null, LOST_ON_TIME, game.row());
        }
    }

    /** The game as its events give it at this version; null if they never reach it. */
    private @Nullable State stateAt(StoredGame game, int version) {
        Scoresheet sheet = new Scoresheet();
        boolean paused = false;
        PerSide extra = PerSide.ZERO;
        for (Event event : game.events()) {
            sheet.follow(event);
            switch (event.type()) {
                case "paused" -> paused = true;
                case "resumed", "finished" -> paused = false;
                case "clock_changed" -> extra = history.grant();
                default -> {}
            }
            if (event.version() == version) {
                return new State(game.row().id(), version, sheet.ply(), event.fen(), event.ending(), paused, extra);
            }
        }
        return null;
    }

    private Stream<Exchange> exchanges(Request.Kind kind) {
        return history.exchanges().stream()
                .filter(exchange -> exchange.request().kind() == kind);
    }

    private void require(boolean holds, Violation.Kind otherwise, Object... evidence) {
        if (!holds) {
            report(otherwise, evidence);
        }
    }

    private void report(Violation.Kind kind, Object... evidence) {
        found.add(new Violation(
                kind,
                history.key(),
                String.join(" ", Stream.of(evidence).map(Objects::toString).toList())));
    }
}
