package skak.webhook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.access.Partner;
import skak.access.Partners;
import skak.game.Game;
import skak.routine.Routine;
import skak.store.GameReader;
import skak.store.Outbox;
import skak.store.Reading;

/**
 * Works through the outbox: claim, commit, send, record. Each partner has its own allowance of requests in flight and
 * nothing here waits for a receiver, so a dead one delays nobody else.
 */
@Singleton
class Courier {
    private static final Logger LOG = Logger.getLogger(Courier.class);
    private static final int IN_FLIGHT_PER_PARTNER = 16;
    private static final Duration LEASE = Sender.TIMEOUT.plusSeconds(5);
    private static final long IDLE_MS = 250;

    private final Routine routine = new Routine("webhook courier", Duration.ZERO, this::round);
    private final BlockingQueue<Attempt> finished = new LinkedBlockingQueue<>();
    private final Map<String, Integer> inFlight = new HashMap<>();
    private final Map<String, Partner.Webhook> webhooks = new HashMap<>();
    private final Outbox outbox;
    private final GameReader games;
    private final Sender sender;

    Courier(Partners partners, Outbox outbox, GameReader games, ObjectMapper json) {
        this.outbox = outbox;
        this.games = games;
        this.sender = new Sender(json);
        for (Partner partner : partners.all()) {
            if (partner.webhook() != null) {
                webhooks.put(partner.name(), partner.webhook());
            }
        }
    }

    void start(@Observes StartupEvent event, MeterRegistry metrics) {
        Gauge.builder("skak.webhooks.backlog", outbox::countWaiting)
                .description("Deliveries that are due or await a retry")
                .register(metrics);
        Gauge.builder("skak.webhooks.given.up", outbox::countGivenUp)
                .description("Deliveries that will not be tried again")
                .register(metrics);
        if (!webhooks.isEmpty()) {
            routine.start();
        }
    }

    void stop(@Observes ShutdownEvent event) {
        routine.close();
    }

    private void round() throws InterruptedException {
        webhooks.forEach(this::dispatch);
        for (Attempt attempt = finished.poll(IDLE_MS, TimeUnit.MILLISECONDS);
                attempt != null;
                attempt = finished.poll()) {
            inFlight.merge(attempt.delivery().partner(), -1, Integer::sum);
            keep(attempt);
        }
    }

    private void dispatch(String partner, Partner.Webhook webhook) {
        int room = IN_FLIGHT_PER_PARTNER - inFlight.getOrDefault(partner, 0);
        List<Outbox.Delivery> claimed = room == 0 ? List.of() : outbox.claim(partner, room, LEASE);
        if (claimed.isEmpty()) {
            return;
        }
        Reading reading =
                games.read(claimed.stream().map(Outbox.Delivery::gameId).toList());
        for (Outbox.Delivery delivery : claimed) {
            inFlight.merge(partner, 1, Integer::sum);
            try {
                Game game = requireNonNull(reading.game(delivery.gameId()));
                var unused = sender.send(delivery, webhook, game, reading.now()).thenAccept(finished::add);
            } catch (RuntimeException | JsonProcessingException unreadable) {
                finished.add(Attempt.unanswered(
                        delivery,
                        "The message could not be made: "
                                + unreadable.getClass().getSimpleName()));
            }
        }
    }

    private void keep(Attempt attempt) {
        Outbox.Delivery delivery = attempt.delivery();
        if (attempt.succeeded()) {
            outbox.delivered(delivery);
            return;
        }
        Duration retryIn = attempt.retryIn();
        outbox.failed(delivery, attempt.summary(), retryIn);
        if (retryIn == null) {
            LOG.warnf(
                    "Gave up the webhook of game %s for partner %s at try %d: %s",
                    delivery.gameId(), delivery.partner(), delivery.attempt(), attempt.summary());
        }
    }
}
