package skak.play;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.concurrent.BoundedPool;
import skak.game.Snapshot;
import skak.play.batch.BulkReader;
import skak.store.game.Cursor;
import skak.store.game.GameFilter;
import skak.store.game.GameRepository;

/** Lists a partner's games. None is shown as active once it is overdue. */
@Singleton
public class GameListing {
    public enum Status {
        ACTIVE,
        FINISHED
    }

    public record Page(List<Snapshot> games, @Nullable String next) {}

    /** Which games are asked for. A null is any. */
    public record Query(
            @Nullable Status status,
            @Nullable String player,
            @Nullable String group,
            @Nullable String cursor,
            int limit) {}

    private final BoundedPool readers = new BoundedPool("listing", 2, 64);
    private final GameRepository index;
    private final BulkReader games;
    private final DerivedIds derived;

    GameListing(GameRepository index, BulkReader games, DerivedIds derived) {
        this.index = index;
        this.games = games;
        this.derived = derived;
    }

    public Uni<Page> list(Caller caller, Query query) {
        Cursor after = query.cursor() == null ? Cursor.START : Cursor.parse(query.cursor());
        Boolean finished = query.status() == null ? null : query.status() == Status.FINISHED;
        UUID groupId = query.group() == null
                ? null
                : derived.group(caller, query.group()).id();
        GameFilter filter = new GameFilter(caller.requirePartner().name(), finished, query.player(), groupId);
        int limit = query.limit();
        return readers.run(() -> {
            List<Cursor> found = index.page(filter, after, limit + 1);
            return new Page(
                    games.read(found.stream().limit(limit).map(Cursor::id).toList()).stream()
                            .filter(one -> finished == null || one.game().isOver() == finished)
                            .toList(),
                    found.size() > limit ? found.get(limit - 1).text() : null);
        });
    }
}
