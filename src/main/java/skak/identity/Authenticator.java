package skak.identity;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.concurrent.Batcher;
import skak.concurrent.EventLoops;
import skak.concurrent.Tenant;
import skak.concurrent.Workers;
import skak.database.Database;

/**
 * Finds out whose credential a request carries. It reads a player's row at most once in a few seconds, however many of
 * that player's tokens arrive, even revoked ones. A forged token costs no query at all.
 */
@Singleton
public class Authenticator {
    /** A revoked token must stop working on every instance within 5 s. */
    private static final Duration KEPT = Duration.ofSeconds(3);

    private static final int LARGEST_QUERY = 500;

    /** All lookups share one tenant, because a token does not show whether its player belongs to a partner. */
    private static final Tenant LOOKUPS = Tenant.trusted("tokens");

    /** A player's tokens, as {@link PlayerEntity} has them. */
    private record Tokens(String realm, int ended, List<String> hashes) {
        static final Tokens OF_DELETED = new Tokens("", Integer.MAX_VALUE, List.of());

        /** Whether the token with this number had been issued when the row was read. */
        boolean covers(int number) {
            return number <= (long) ended + hashes.size();
        }
    }

    /** It is maintained on the calling thread, because waking another for every few reads costs more than the work. */
    private final Cache<UUID, Tokens> recent = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(100_000)
            .expireAfterWrite(KEPT)
            .build();

    private final Batcher<UUID, Tokens> lookups;
    private final PlayerRepository players;
    private final PlayerTokens tokens;
    private final Partners partners;
    private final Presence presence;
    private final Database database;

    Authenticator(
            PlayerRepository players,
            PlayerTokens tokens,
            Partners partners,
            Presence presence,
            Database database,
            Workers workers) {
        this.players = players;
        this.tokens = tokens;
        this.partners = partners;
        this.presence = presence;
        this.database = database;
        this.lookups = new Batcher<>(workers.reads, LARGEST_QUERY, this::read);
    }

    /** Completes at once, unless a player's row must be read. */
    public Uni<Caller> identify(@Nullable String credential, String address) {
        Caller caller = partners.identify(credential, address);
        PlayerTokens.Claim claim = credential == null ? null : PlayerTokens.read(credential);
        if (credential == null || claim == null) {
            return Uni.createFrom().item(caller);
        }
        Tokens known = recent.getIfPresent(claim.key());
        if (known != null && known.covers(claim.number())) {
            return Uni.createFrom().item(signIn(caller, claim, known));
        } else if (!tokens.isGenuine(credential)) {
            return Uni.createFrom().item(caller);
        }
        database.requireAvailable();
        return EventLoops.resumeAfter(() -> lookups.submit(LOOKUPS, claim.key()))
                .map(read -> signIn(caller, claim, read));
    }

    /** Call this after changing a player's tokens, so that this instance need not wait for its cache to expire. */
    public void forget(UUID key) {
        recent.invalidate(key);
    }

    private Caller signIn(Caller caller, PlayerTokens.Claim claim, Tokens known) {
        boolean holds = claim.number() > known.ended()
                && known.covers(claim.number())
                && Secrets.same(
                        known.hashes().get(claim.number() - known.ended() - 1), requireNonNull(caller.credentialHash()))
                && partners.realms().contains(known.realm());
        if (!holds) {
            return caller;
        }
        presence.requestBy(claim.key());
        return caller.as(new SignedIn(claim.key(), known.realm(), claim.number()));
    }

    private void read(List<Batcher.Request<UUID, Tokens>> batch) {
        database.requireAvailable();
        Map<UUID, PlayerEntity> rows =
                players.withKeys(batch.stream().map(Batcher.Request::question).toList());
        for (Batcher.Request<UUID, Tokens> lookup : batch) {
            PlayerEntity row = rows.get(lookup.question());
            Tokens read = row == null ? Tokens.OF_DELETED : new Tokens(row.realm, row.tokensEnded, row.tokenHashes);
            recent.put(lookup.question(), read);
            lookup.answer().complete(read);
        }
    }
}
