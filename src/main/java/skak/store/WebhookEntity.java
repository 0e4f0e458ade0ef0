package skak.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A finished game that its partner has yet to be told of. The row goes once the partner has been. */
@Entity
@Table(name = "webhook")
class WebhookEntity {
    @Id
    UUID gameId;

    String partner;
    int attempts;
    /** Null once the delivery has been given up. */
    @Nullable
    Instant dueAt;

    @Nullable
    String lastFailure;
}
