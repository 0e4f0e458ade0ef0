package skak.engine.batch;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jboss.logging.Logger;
import skak.engine.store.BatchReading;
import skak.engine.store.GameReader;
import skak.error.DatabaseFailure;
import skak.error.ErrorCode;
import skak.error.RequestException;
import skak.game.Snapshot;
import skak.game.clock.Moment;

/** Reads many games on the caller's thread, in the order given. It omits games that are unreadable or deleted. */
@Singleton
public class BulkReader {
    private static final Logger LOG = Logger.getLogger(BulkReader.class);

    private final GameReader reader;
    private final Heartbeat heartbeat;
    private final CommandQueue commands;

    BulkReader(GameReader reader, Heartbeat heartbeat, CommandQueue commands) {
        this.reader = reader;
        this.heartbeat = heartbeat;
        this.commands = commands;
    }

    /**
     * Returns the games' current states. A game whose flag may have fallen goes through the command queue, and this
     * waits for it.
     */
    public List<Snapshot> read(List<UUID> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        BatchReading reading = reader.read(ids);
        boolean fresh = heartbeat.isFresh(reading);
        List<CompletableFuture<Snapshot>> looks = snapshots(ids, reading).stream()
                .map(stored -> fresh && !stored.isOverdue()
                        ? CompletableFuture.completedFuture(stored)
                        : ruleOn(stored.game().id()))
                .toList();
        return looks.stream()
                .map(look -> Uni.createFrom().completionStage(look).await().indefinitely())
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns the games as they are stored, even if a deadline has passed. */
    public List<Snapshot> readStored(List<UUID> ids) {
        return snapshots(ids, reader.read(ids));
    }

    private List<Snapshot> snapshots(List<UUID> ids, BatchReading reading) {
        Moment moment = heartbeat.momentOf(reading);
        List<Snapshot> found = new ArrayList<>();
        for (UUID id : ids) {
            try {
                Optional.ofNullable(reading.game(id)).ifPresent(game -> found.add(new Snapshot(game, moment)));
            } catch (IllegalStateException unreadable) {
                LOG.errorf("A listing leaves out game %s: %s", id, DatabaseFailure.describe(unreadable));
            }
        }
        return found;
    }

    /** Completes with null if the game has been deleted meanwhile. */
    private CompletableFuture<Snapshot> ruleOn(UUID id) {
        return commands.lookFor("listings", id)
                .onFailure(failure -> RequestException.hasCode(failure, ErrorCode.GAME_NOT_FOUND))
                .recoverWithNull()
                .subscribeAsCompletionStage();
    }
}
