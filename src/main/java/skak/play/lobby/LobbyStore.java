package skak.play.lobby;

import jakarta.inject.Singleton;
import skak.play.batch.Outbox;
import skak.store.game.GameWriter;
import skak.store.game.SeatRepository;
import skak.store.lobby.ChallengeRepository;
import skak.store.lobby.PlayerRepository;
import skak.store.outbox.WebhookRepository;
import skak.store.service.ServiceRepository;

/** What a transaction of the lobby works with. */
@Singleton
record LobbyStore(
        PlayerRepository players,
        ChallengeRepository challenges,
        SeatRepository seats,
        GameWriter games,
        WebhookRepository webhooks,
        Outbox outbox,
        ServiceRepository service) {}
