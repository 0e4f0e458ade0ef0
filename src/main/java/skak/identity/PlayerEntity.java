package skak.identity;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A player's row. Lock it before you change it. */
@Entity
@Table(name = "player")
public class PlayerEntity {
    private static final int MOST_TOKENS = 10;

    @Id
    public UUID key;

    public String realm;
    public String id;
    public @Nullable String name;
    public boolean bot;
    public @Nullable Integer rating;
    public boolean managed;
    public boolean suspended;

    @JdbcTypeCode(SqlTypes.JSON)
    public @Nullable String ratings;

    public Instant createdAt;
    public @Nullable UUID creationKey;
    public @Nullable String fingerprint;

    /** Tokens are numbered from 1. Those up to this number have been revoked. */
    public int tokensEnded;

    /** The hashes of the tokens that are still valid, oldest first. */
    public List<String> tokenHashes = List.of();

    public Instant onlineUntil;
    public Instant seenHour;

    public int nextToken() {
        return tokensEnded + tokenHashes.size() + 1;
    }

    /** Adds a token, and revokes the oldest if there are now too many. */
    public void addToken(String hash) {
        int surplus = Math.max(0, tokenHashes.size() + 1 - MOST_TOKENS);
        tokenHashes = Stream.concat(tokenHashes.stream().skip(surplus), Stream.of(hash))
                .toList();
        tokensEnded += surplus;
    }

    /** Revokes all tokens, and returns how many have ever been revoked. */
    public int endTokens() {
        tokensEnded += tokenHashes.size();
        tokenHashes = List.of();
        return tokensEnded;
    }

    /** Marks the player as online at once, for a request that cannot wait for the next round of {@link Presence}. */
    public void markSeen(Instant now) {
        if (!onlineUntil.isAfter(now.plus(Presence.BETWEEN_MARKS))) {
            setOnline(now.plus(Presence.AFTER_A_REQUEST));
        }
    }

    public void setOnline(Instant until) {
        onlineUntil = until;
        seenHour = until.truncatedTo(ChronoUnit.HOURS);
    }

    public Player toPlayer(Instant now) {
        return toPlayer(now, onlineUntil.isAfter(now));
    }

    public Player toPlayer(Instant now, boolean online) {
        return new Player(key, realm, id, name, bot, rating, online, createdAt, managed, suspended, ratings, now);
    }
}
