package skak.store.service;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A span in which no instance could serve. */
@Entity
@Table(name = "outage")
class OutageEntity {
    @Id
    Instant startedAt;

    @Id
    Instant endedAt;
}
