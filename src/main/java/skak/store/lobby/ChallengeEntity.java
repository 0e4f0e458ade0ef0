package skak.store.lobby;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.annotations.Immutable;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Words;
import skak.player.Challenge;
import skak.player.ColorWish;
import skak.player.Player;
import skak.store.game.TermsJson;

/** A challenge's row. It is changed only under its lock. */
@Entity
@Table(name = "challenge")
public class ChallengeEntity {
    @Id
    public UUID id;

    public String realm;
    public @Nullable UUID fromKey;
    public @Nullable UUID toKey;
    public String color;
    public String drawnColor;
    public boolean listed;

    @JdbcTypeCode(SqlTypes.JSON)
    @Immutable
    @Column(updatable = false)
    public TermsJson terms;

    /** Whether it is shown and paired while its maker is away. */
    public boolean patient;

    public @Nullable UUID rematchOf;
    public @Nullable String fingerprint;
    public String status;
    public @Nullable UUID gameId;
    public @Nullable String declineReason;
    public Instant createdAt;
    public Instant expiresAt;

    /** Null while it is pending. */
    public @Nullable Instant closedAt;

    public static ChallengeEntity of(Challenge pending, @Nullable String fingerprint) {
        ChallengeEntity row = new ChallengeEntity();
        row.id = pending.id();
        row.realm = pending.realm();
        row.fromKey = requireNonNull(pending.from()).key();
        row.toKey = pending.to() == null ? null : pending.to().key();
        row.color = Words.of(pending.color());
        row.drawnColor = Words.of(pending.drawnColor());
        row.listed = pending.listed();
        row.terms = TermsJson.of(pending.terms());
        row.patient = pending.terms().isCorrespondence();
        row.rematchOf = pending.rematchOf();
        row.fingerprint = fingerprint;
        row.status = Words.of(Challenge.Status.PENDING);
        row.createdAt = pending.createdAt();
        row.expiresAt = pending.expiresAt();
        return row;
    }

    /** Whether it can still be answered. One that has run out is closed a moment later. */
    public boolean isOpenAt(Instant now) {
        return closedAt == null && expiresAt.isAfter(now);
    }

    public void close(Challenge.Status how, Instant now) {
        status = Words.of(how);
        closedAt = now;
    }

    public ColorWish wish() {
        return Words.parse(ColorWish.class, color);
    }

    public Color drawn() {
        return Words.parse(Color.class, drawnColor);
    }

    public Stream<UUID> parties() {
        return Stream.of(fromKey, toKey).filter(Objects::nonNull);
    }

    /** A player that is not among these has been deleted. */
    public Challenge toChallenge(Map<UUID, PlayerEntity> players, Instant now) {
        return new Challenge(
                id,
                realm,
                party(fromKey, players, now),
                party(toKey, players, now),
                wish(),
                drawn(),
                listed,
                terms.toTerms(),
                rematchOf,
                Words.parse(Challenge.Status.class, status),
                gameId,
                declineReason,
                createdAt,
                expiresAt);
    }

    private static @Nullable Player party(@Nullable UUID key, Map<UUID, PlayerEntity> players, Instant now) {
        PlayerEntity player = key == null ? null : players.get(key);
        return player == null ? null : player.toPlayer(now);
    }
}
