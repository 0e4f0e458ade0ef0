package skak.store.service;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** A span in which no instance could serve. */
@Entity
@Table(name = "outage")
class OutageEntity {
    @Embeddable
    record Key(Instant startedAt, Instant endedAt) {}

    @EmbeddedId
    Key id;
}
