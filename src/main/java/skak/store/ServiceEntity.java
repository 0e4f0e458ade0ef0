package skak.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The one row that all instances share. */
@Entity
@Table(name = "service")
class ServiceEntity {
    @Id
    short id;

    byte[] secret;

    @Nullable
    Instant beatAt;

    int outages;
}
