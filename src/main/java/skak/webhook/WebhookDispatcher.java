package skak.webhook;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import skak.concurrent.BackgroundLoops;
import skak.config.SkakConfig;
import skak.database.Database;
import skak.engine.outbox.MessageSource;
import skak.engine.outbox.WebhookRepository;
import skak.identity.Partner;
import skak.identity.PartnerSettings;
import skak.identity.Partners;

/**
 * Delivers the outbox: it claims rows, commits, sends them, and records the outcomes. Each partner has its own limit of
 * requests in flight, and nothing here blocks on a receiver, so a dead receiver delays no other partner.
 */
@Singleton
class WebhookDispatcher {
    private static final Logger LOG = Logger.getLogger(WebhookDispatcher.class);
    private static final int IN_FLIGHT_PER_PARTNER = 16;
    private static final Duration LEASE = WebhookSender.TIMEOUT.plusSeconds(5);
    private static final long IDLE_MS = 250;

    private final BlockingQueue<DeliveryAttempt> finished = new LinkedBlockingQueue<>();
    private final Map<String, Integer> inFlight = new HashMap<>();
    private final Map<String, Partner> partners;
    private final WebhookRepository outbox;
    private final Map<String, MessageSource> sourceByType = new TreeMap<>();

    /** Created on first use, so that startup does not wait for an HTTP client. */
    private final Provider<WebhookSender> sender;

    WebhookDispatcher(
            Partners partners,
            WebhookRepository outbox,
            @All List<MessageSource> sources,
            Provider<WebhookSender> sender) {
        this.sender = sender;
        this.outbox = outbox;
        this.partners = partners.withWebhooks();
        sources.forEach(source -> source.types().forEach(type -> sourceByType.put(type, source)));
    }

    void start(
            @Observes StartupEvent event,
            MeterRegistry metrics,
            BackgroundLoops loops,
            Database database,
            SkakConfig config) {
        PartnerSettings.requireKnownEvents(config, List.copyOf(sourceByType.keySet()));
        Gauge.builder("skak.webhooks.backlog", outbox::countWaiting)
                .description("Deliveries that are due or await a retry")
                .register(metrics);
        Gauge.builder("skak.webhooks.given.up", outbox::countGivenUp)
                .description("Deliveries that will not be tried again")
                .register(metrics);
        if (!partners.isEmpty()) {
            loops.start("webhook dispatcher", Duration.ZERO, () -> round(database.isAvailable()));
        }
    }

    private void round(boolean databaseWorks) throws InterruptedException {
        if (databaseWorks) {
            partners.forEach(this::dispatch);
        }
        for (var attempt = finished.poll(IDLE_MS, TimeUnit.MILLISECONDS); attempt != null; attempt = finished.poll()) {
            inFlight.merge(attempt.delivery().partner(), -1, Integer::sum);
            keep(attempt);
        }
    }

    private void dispatch(String partner, Partner to) {
        int room = IN_FLIGHT_PER_PARTNER - inFlight.getOrDefault(partner, 0);
        List<WebhookRepository.Delivery> claimed = room == 0 ? List.of() : outbox.claim(partner, room, LEASE);
        for (WebhookRepository.Delivery delivery : claimed) {
            inFlight.merge(partner, 1, Integer::sum);
            try {
                MessageSource source = requireNonNull(sourceByType.get(delivery.type()));
                var unused = source.write(delivery, to)
                        .map(message -> sender.get().send(delivery, requireNonNull(to.webhook()), message))
                        .orElseGet(() -> CompletableFuture.completedFuture(DeliveryAttempt.needless(delivery)))
                        .thenAccept(finished::add);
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
                    "Gave up the webhook %s about %s for partner %s at try %d: %s",
                    delivery.type(), delivery.gameId(), delivery.partner(), delivery.attempt(), attempt.summary());
        }
    }
}
