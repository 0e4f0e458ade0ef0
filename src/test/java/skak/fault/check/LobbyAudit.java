package skak.fault.check;

import static skak.fault.check.Violation.Kind.ACCEPTED_WITHOUT_A_GAME;
import static skak.fault.check.Violation.Kind.APPLIED_UNASKED;
import static skak.fault.check.Violation.Kind.CHANGED_RESULT;
import static skak.fault.check.Violation.Kind.CREATED_TWICE;
import static skak.fault.check.Violation.Kind.LOST_REQUEST;
import static skak.fault.check.Violation.Kind.REFUSED_YET_APPLIED;
import static skak.fault.check.Violation.Kind.TWO_GAMES_FOR_A_CHALLENGE;
import static skak.fault.check.Violation.Kind.UNEXPECTED_ANSWER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares what one game's players were told in the lobby with what is stored. Each of them makes one challenge at most. */
final class LobbyAudit {
    private final History history;
    private final List<Challenge> stored;
    private final BiConsumer<Violation.Kind, Object> report;
    private final Map<String, String> tokens = new HashMap<>();

    LobbyAudit(History history, List<Challenge> stored, BiConsumer<Violation.Kind, Object> report) {
        this.history = history;
        this.stored = stored;
        this.report = report;
    }

    /** Gives the game that came of it, if one did. */
    @Nullable
    StoredGame check(List<StoredGame> games) {
        require(stored.stream().map(Challenge::from).distinct().count() == stored.size(), CREATED_TWICE, stored);
        history.exchanges().forEach(this::follow);
        List<String> ids = games.stream().map(game -> game.row().id()).toList();
        List<Challenge> accepted =
                stored.stream().filter(one -> one.hasStatus("accepted")).toList();
        require(games.size() <= 1, TWO_GAMES_FOR_A_CHALLENGE, ids);
        require(games.isEmpty() || !accepted.isEmpty(), APPLIED_UNASKED, ids);
        accepted.forEach(one ->
                require(ids.stream().anyMatch(id -> id.equals(one.gameId())), ACCEPTED_WITHOUT_A_GAME, one));
        return games.stream()
                .filter(game ->
                        accepted.stream().anyMatch(one -> game.row().id().equals(one.gameId())))
                .findFirst()
                .orElse(null);
    }

    private void follow(Exchange exchange) {
        String player = exchange.request().seat();
        switch (exchange.request().kind()) {
            case SIGN_UP -> signUp(exchange, player);
            case CHALLENGE -> require(!exchange.wasRefused(), UNEXPECTED_ANSWER, exchange);
            case ACCEPT_CHALLENGE -> closing(exchange, one -> one.hasStatus("accepted") && player.equals(one.to()));
            case CANCEL_CHALLENGE -> closing(exchange, one -> one.hasStatus("cancelled"));
            default -> {}
        }
        exchange.answers().stream()
                .map(Answer::challenge)
                .filter(Objects::nonNull)
                .forEach(this::shown);
    }

    private void signUp(Exchange exchange, String player) {
        require(!exchange.wasRefused(), UNEXPECTED_ANSWER, exchange);
        for (Answer answer : exchange.answers()) {
            if (answer.acknowledges()) {
                tokens.putIfAbsent(player, answer.tokens());
                require(Objects.equals(tokens.get(player), answer.tokens()), CREATED_TWICE, exchange);
            }
        }
    }

    private void closing(Exchange exchange, Predicate<Challenge> asAsked) {
        boolean applied = stored.stream().anyMatch(asAsked);
        require(applied || !exchange.wasAcknowledged(), LOST_REQUEST, exchange);
        require(!applied || !exchange.wasRefused(), REFUSED_YET_APPLIED, exchange);
    }

    private void shown(Challenge shown) {
        if (stored.stream().noneMatch(one -> one.id().equals(shown.id()))) {
            report.accept(LOST_REQUEST, shown);
        } else {
            require(shown.hasStatus("pending") || stored.contains(shown), CHANGED_RESULT, List.of(shown, stored));
        }
    }

    private void require(boolean holds, Violation.Kind otherwise, Object evidence) {
        if (!holds) {
            report.accept(otherwise, evidence);
        }
    }
}
