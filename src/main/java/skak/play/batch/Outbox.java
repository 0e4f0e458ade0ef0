package skak.play.batch;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.auth.Partner;
import skak.auth.Partners;
import skak.auth.WebhookType;
import skak.game.Event;
import skak.game.Game;
import skak.game.Owner;
import skak.player.Challenge;
import skak.store.outbox.WebhookEntity;

/** Decides which messages a change owes to a partner. */
@Singleton
public class Outbox {
    private final Map<String, Partner.Webhook> webhooks;

    Outbox(Partners partners) {
        this.webhooks = partners.webhooks();
    }

    /** For these events, which have led to this game. */
    public List<WebhookEntity> messagesFor(Game game, List<Event> events) {
        Owner owner = game.origin().owner();
        if (owner == null || !webhooks.containsKey(owner.partner())) {
            return List.of();
        }
        List<WebhookEntity> messages = new ArrayList<>();
        for (Event event : events) {
            WebhookType type = typeOf(event, game);
            if (type != null) {
                int version = type == WebhookType.GAME_FINISHED ? 0 : event.version();
                Instant due = type == WebhookType.GAME_STARTED
                        ? game.clock().control().beginning().from(event.at())
                        : event.at();
                message(owner.partner(), type, game.id(), version, due).ifPresent(messages::add);
            }
        }
        return messages;
    }

    public Optional<WebhookEntity> messageFor(Challenge created) {
        return message(created.realm(), WebhookType.CHALLENGE_CREATED, created.id(), 0, created.createdAt());
    }

    private Optional<WebhookEntity> message(String partner, WebhookType type, UUID id, int version, Instant due) {
        return Optional.ofNullable(webhooks.get(partner))
                .filter(webhook -> webhook.events().contains(type))
                .map(webhook -> WebhookEntity.due(new WebhookEntity.Key(id, type.word(), version), partner, due));
    }

    private static @Nullable WebhookType typeOf(Event event, Game game) {
        return switch (event.type()) {
            case CREATED -> WebhookType.GAME_STARTED;
            case MOVED ->
                requireNonNull(event.move()).ply() > game.origin().openingPly() ? WebhookType.GAME_MOVED : null;
            case DRAW_OFFERED -> WebhookType.GAME_DRAW_OFFERED;
            case TAKEBACK_OFFERED -> WebhookType.GAME_TAKEBACK_OFFERED;
            case FINISHED -> WebhookType.GAME_FINISHED;
            default -> null;
        };
    }
}
