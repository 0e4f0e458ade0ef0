package skak.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.auth.WebhookType;
import skak.game.Event;
import skak.game.Game;
import skak.game.Snapshot;
import skak.game.clock.Moment;
import skak.play.batch.BulkReader;
import skak.play.lobby.ChallengeReader;
import skak.player.Challenge;
import skak.store.game.EventRepository;
import skak.store.game.GameRepository;
import skak.store.outbox.WebhookRepository;
import skak.view.Audience;
import skak.view.ChallengeView;
import skak.view.EventView;
import skak.view.GameView;

/** Writes the message for a row of the outbox. */
@Singleton
class WebhookMessages {
    /** The id is the same at every try. */
    record Message(String id, String body) {}

    record Body(
            String type,
            Instant timestamp,
            Object data,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            EventView event) {}

    private final GameRepository stored;
    private final BulkReader games;
    private final EventRepository events;
    private final ChallengeReader challenges;

    WebhookMessages(GameRepository stored, BulkReader games, EventRepository events, ChallengeReader challenges) {
        this.stored = stored;
        this.games = games;
        this.events = events;
        this.challenges = challenges;
    }

    /** Empty for the start of a game that ended before it. Throws if what it is about cannot be read. */
    Optional<Message> write(WebhookRepository.Delivery delivery) {
        UUID id = delivery.gameId();
        String type = delivery.type();
        return switch (WebhookType.named(type).orElseThrow()) {
            case GAME_FINISHED -> {
                // As the game stood at its end, so that every try has the same body.
                Game game = stored.findGame(id).orElseThrow();
                GameView view = GameView.of(new Snapshot(game, new Moment(game.changedAt())), Audience.OWNER);
                yield message(id, "", new Body(type, game.changedAt(), view, null));
            }
            case CHALLENGE_CREATED -> {
                Challenge challenge = challenges.find(id).orElseThrow();
                yield message(
                        id, "_challenge", new Body(type, challenge.createdAt(), ChallengeView.of(challenge), null));
            }
            default -> {
                Snapshot now = games.read(List.of(id)).get(0);
                Game game = now.game();
                Event event = events.between(game, delivery.version() - 1, delivery.version())
                        .get(0);
                boolean neverStarted = event.type() == Event.Type.CREATED
                        && game.isOver()
                        && game.clock().control().beginning().isAfter(new Moment(game.changedAt()));
                GameView view = GameView.of(now, Audience.OWNER);
                yield neverStarted
                        ? Optional.empty()
                        : message(id, "_" + event.version(), new Body(type, event.at(), view, EventView.of(event)));
            }
        };
    }

    /** The id has the time, as a game that is restored from a backup may go on differently. */
    private static Optional<Message> message(UUID id, String suffix, Body body) {
        return Optional.of(
                new Message("msg_" + id + "_" + body.timestamp().toEpochMilli() + suffix, Json.encode(body)));
    }
}
