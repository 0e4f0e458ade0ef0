package skak.webhook;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.auth.Partner;
import skak.auth.Partners;
import skak.concurrent.BackgroundLoops;
import skak.play.batch.Heartbeat;
import skak.store.outbox.WebhookRepository;

/**
 * Works through the outbox: claim, commit, send, record. Each partner has its own allowance of requests in flight and
 * nothing here waits for a receiver, so a dead one delays nobody else.
 */
@Singleton
class WebhookDispatcher {
    private static final Logger LOG = Logger.getLogger(WebhookDispatcher.class);
    private static final int IN_FLIGHT_PER_PARTNER = 16;
    private static final Duration LEASE = WebhookSender.TIMEOUT.plusSeconds(5);
    private static final long IDLE_MS = 250;

    private final BlockingQueue<DeliveryAttempt> finished = new LinkedBlockingQueue<>();
    private final Map<String, Integer> inFlight = new HashMap<>();
    private final Map<String, Partner.Webhook> webhooks;
    private final WebhookRepository outbox;
    private final WebhookMessages messages;

    /** Made at its first use, so that a start does not wait for an HTTP client. */
    private final Provider<WebhookSender> sender;

    WebhookDispatcher(
            Partners partners, WebhookRepository outbox, WebhookMessages messages, Provider<WebhookSender> sender) {
        this.sender = sender;
        this.outbox = outbox;
        this.messages = messages;
        this.webhooks = partners.webhooks();
    }

    void start(@Observes StartupEvent event, MeterRegistry metrics, BackgroundLoops loops, Heartbeat heartbeat) {
        Gauge.builder("skak.webhooks.backlog", outbox::countWaiting)
                .description("Deliveries that are due or await a retry")
                .register(metrics);
        Gauge.builder("skak.webhooks.given.up", outbox::countGivenUp)
                .description("Deliveries that will not be tried again")
                .register(metrics);
        if (!webhooks.isEmpty()) {
            loops.start("webhook dispatcher", Duration.ZERO, () -> round(heartbeat.isBeating()));
        }
    }

    private void round(boolean databaseWorks) throws InterruptedException {
        if (databaseWorks) {
            webhooks.forEach(this::dispatch);
        }
        for (DeliveryAttempt attempt = finished.poll(IDLE_MS, TimeUnit.MILLISECONDS);
                attempt != null;
                attempt = finished.poll()) {
            inFlight.merge(attempt.delivery().partner(), -1, Integer::sum);
            keep(attempt);
        }
    }

    private void dispatch(String partner, Partner.Webhook webhook) {
        int room = IN_FLIGHT_PER_PARTNER - inFlight.getOrDefault(partner, 0);
        List<WebhookRepository.Delivery> claimed = room == 0 ? List.of() : outbox.claim(partner, room, LEASE);
        for (WebhookRepository.Delivery delivery : claimed) {
            inFlight.merge(partner, 1, Integer::sum);
            try {
                messages.write(delivery)
                        .ifPresentOrElse(
                                message -> {
                                    var unused = sender.get()
                                            .send(delivery, webhook, message)
                                            .thenAccept(finished::add);
                                },
                                () -> finished.add(DeliveryAttempt.needless(delivery)));
            } catch (RuntimeException unreadable) {
                String kind = unreadable.getClass().getSimpleName();
                finished.add(DeliveryAttempt.unanswered(delivery, "The message could not be made: " + kind));
            }
        }
    }

    private void keep(DeliveryAttempt attempt) {
        WebhookRepository.Delivery delivery = attempt.delivery();
        if (attempt.succeeded()) {
            outbox.delivered(delivery);
            return;
        }
        Duration retryIn = attempt.retryIn();
        outbox.failed(delivery, attempt.summary(), retryIn);
        if (retryIn == null) {
            LOG.warnf(
                    "Gave up the webhook of game %s for partner %s at try %d (%s): %s",
                    delivery.gameId(), delivery.partner(), delivery.attempt(), delivery.type(), attempt.summary());
        }
    }
}
