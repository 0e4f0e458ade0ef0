package skak.play.lobby;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.auth.Partners;
import skak.auth.PlayerTokens;
import skak.auth.Secrets;
import skak.auth.SignedIn;
import skak.concurrent.BackgroundLoops;
import skak.concurrent.EventLoops;
import skak.concurrent.Queues;
import skak.error.DatabaseFailure;
import skak.error.RequestException;
import skak.play.DerivedIds;
import skak.play.batch.Heartbeat;
import skak.store.lobby.PlayerEntity;
import skak.store.lobby.PlayerRepository;

/**
 * Tells whose token a request carries. A player's row is read at most once in a few seconds, however many of its tokens
 * come, ended ones included; a made-up token costs no query at all.
 */
@Singleton
public class SignIns {
    /** An ended token must stop working on every instance within 5 s. */
    private static final Duration KEPT = Duration.ofSeconds(3);

    private static final int MOST_WAITING = 30_000;
    private static final int LARGEST_QUERY = 500;

    /** A player's tokens, as {@link PlayerEntity} has them. */
    private record Tokens(String realm, int ended, List<String> hashes) {
        static final Tokens OF_DELETED = new Tokens("", Integer.MAX_VALUE, List.of());

        /** Whether a token with this number had been made when they were read. */
        boolean covers(int number) {
            return number <= (long) ended + hashes.size();
        }
    }

    private record Lookup(UUID key, CompletableFuture<Tokens> answer) {}

    private final Cache<UUID, Tokens> recent =
            Caffeine.newBuilder().maximumSize(100_000).expireAfterWrite(KEPT).build();
    private final BlockingQueue<Lookup> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final PlayerRepository players;
    private final PlayerTokens tokens;
    private final Partners partners;
    private final Presence presence;
    private final Heartbeat heartbeat;

    SignIns(PlayerRepository players, DerivedIds derived, Partners partners, Presence presence, Heartbeat heartbeat) {
        this.players = players;
        this.tokens = derived.playerTokens();
        this.partners = partners;
        this.presence = presence;
        this.heartbeat = heartbeat;
    }

    /** The key of the player for whom the service once made this token; null for any other text. */
    public @Nullable UUID madeFor(String credential) {
        PlayerTokens.Claim claim = PlayerTokens.read(credential);
        return claim != null && tokens.isGenuine(credential) ? claim.key() : null;
    }

    /** The caller, as a player if its credential holds for one. Null if only {@link #lookUp} can tell. */
    public @Nullable Caller recognise(Caller caller, String credential) {
        PlayerTokens.Claim claim = PlayerTokens.read(credential);
        if (claim == null) {
            return caller;
        }
        Tokens known = recent.getIfPresent(claim.key());
        if (known != null && known.covers(claim.number())) {
            return signIn(caller, claim, known);
        }
        return tokens.isGenuine(credential) ? null : caller;
    }

    /** For a credential that {@link #recognise} could not tell. */
    public Uni<Caller> lookUp(Caller caller, String credential) {
        PlayerTokens.Claim claim = requireNonNull(PlayerTokens.read(credential));
        return EventLoops.resumeAfter(() -> {
                    heartbeat.requireBeating();
                    Lookup lookup = new Lookup(claim.key(), new CompletableFuture<>());
                    if (!waiting.offer(lookup)) {
                        throw RequestException.busy();
                    }
                    return lookup.answer();
                })
                .map(known -> signIn(caller, claim, known));
    }

    /** After its tokens have changed, so that this instance need not wait for its cache to expire. */
    void forget(UUID key) {
        recent.invalidate(key);
    }

    void start(@Observes StartupEvent event, BackgroundLoops loops) {
        loops.start("token reader", Duration.ZERO, this::readWaiting);
    }

    private Caller signIn(Caller caller, PlayerTokens.Claim claim, Tokens known) {
        boolean holds = claim.number() > known.ended()
                && known.covers(claim.number())
                && Secrets.same(
                        known.hashes().get(claim.number() - known.ended() - 1), requireNonNull(caller.credentialHash()))
                && partners.hasRealm(known.realm());
        if (!holds) {
            return caller;
        }
        presence.requestBy(claim.key());
        return caller.as(new SignedIn(claim.key(), known.realm(), claim.number()));
    }

    /** All that wait share one query. */
    private void readWaiting() throws InterruptedException {
        List<Lookup> lookups = Queues.takeSome(waiting, LARGEST_QUERY);
        if (lookups.isEmpty()) {
            return;
        }
        try {
            heartbeat.requireBeating();
            Map<UUID, PlayerEntity> rows =
                    players.withKeys(lookups.stream().map(Lookup::key).toList());
            for (Lookup lookup : lookups) {
                PlayerEntity row = rows.get(lookup.key());
                Tokens read = row == null ? Tokens.OF_DELETED : new Tokens(row.realm, row.tokensEnded, row.tokenHashes);
                recent.put(lookup.key(), read);
                lookup.answer().complete(read);
            }
        } catch (RuntimeException failure) {
            RuntimeException reported = DatabaseFailure.forCaller(failure);
            lookups.forEach(lookup -> lookup.answer().completeExceptionally(reported));
        }
    }
}
