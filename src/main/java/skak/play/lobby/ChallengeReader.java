package skak.play.lobby;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import skak.play.batch.Heartbeat;
import skak.player.Challenge;
import skak.store.lobby.ChallengeEntity;
import skak.store.lobby.ChallengeRepository;
import skak.store.lobby.PlayerEntity;
import skak.store.lobby.PlayerRepository;

/** Reads challenges with their players, on the caller's own thread. */
@Singleton
public class ChallengeReader {
    private final ChallengeRepository challenges;
    private final PlayerRepository players;
    private final Heartbeat heartbeat;

    ChallengeReader(ChallengeRepository challenges, PlayerRepository players, Heartbeat heartbeat) {
        this.challenges = challenges;
        this.players = players;
        this.heartbeat = heartbeat;
    }

    public Optional<Challenge> find(UUID id) {
        return findAll(List.of(id)).stream().findFirst();
    }

    /** Those that exist, oldest first. */
    public List<Challenge> findAll(Collection<UUID> ids) {
        return ids.isEmpty()
                ? List.of()
                : complete(challenges.withIds(ids)).stream()
                        .sorted(Comparator.comparing(Challenge::createdAt))
                        .toList();
    }

    List<Challenge> complete(List<ChallengeEntity> rows) {
        Map<UUID, PlayerEntity> parties = rows.isEmpty()
                ? Map.of()
                : players.withKeys(
                        rows.stream().flatMap(ChallengeEntity::parties).toList());
        return rows.stream()
                .map(row -> row.toChallenge(parties, heartbeat.estimateNow()))
                .toList();
    }
}
