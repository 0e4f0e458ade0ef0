package skak.play;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skak.auth.Caller;
import skak.concurrent.BoundedPool;
import skak.game.Snapshot;
import skak.play.batch.BulkReader;
import skak.player.Player;
import skak.store.game.Cursor;
import skak.store.game.GameFilter;
import skak.store.game.GameRepository;

/** Lists a partner's games, or a player's. None is shown as active once it is overdue. */
@Singleton
public class GameListing {
    public enum Progress {
        ACTIVE,
        FINISHED
    }

    /** Which games are asked for, and which page of them. A null status is any. */
    public record Query(@Nullable Progress status, @Nullable String cursor, int limit) {
        @Nullable
        Boolean finished() {
            return status == null ? null : status == Progress.FINISHED;
        }

        public boolean admits(Snapshot snapshot) {
            return status == null || snapshot.game().isOver() == (status == Progress.FINISHED);
        }
    }

    /** After all games that have a deadline. */
    private static final Instant NO_DEADLINE = Cursor.START.createdAt();

    private final BoundedPool forPartners = new BoundedPool("listing", 2, 64);
    private final BoundedPool forPlayers = new BoundedPool("players' listing", 2, 4096);
    private final GameRepository index;
    private final BulkReader games;
    private final DerivedIds derived;

    GameListing(GameRepository index, BulkReader games, DerivedIds derived) {
        this.index = index;
        this.games = games;
        this.derived = derived;
    }

    /** Newest first. A null ref or group is any. */
    public Uni<Page<Snapshot>> ofPartner(Caller caller, Query query, @Nullable String ref, @Nullable String group) {
        Cursor after = Cursor.parseOrStart(query.cursor());
        UUID groupId = group == null ? null : derived.group(caller, group).id();
        GameFilter filter = new GameFilter(caller.requirePartner().name(), query.finished(), ref, groupId);
        return forPartners.run(() -> read(index.page(filter, after, query.limit() + 1), query));
    }

    /** Newest first. */
    public Uni<Page<Snapshot>> ofPlayer(UUID key, Query query) {
        Cursor after = Cursor.parseOrStart(query.cursor());
        return forPlayers.run(() -> read(index.pageOfPlayer(key, query.finished(), after, query.limit() + 1), query));
    }

    /** Those that the player can move in now, nearest deadline first. */
    public Uni<Page<Snapshot>> awaiting(UUID key, Query query) {
        Comparator<Cursor> order = Cursor.NEWEST_FIRST.reversed();
        Cursor after = query.cursor() == null ? null : Cursor.parse(query.cursor());
        Function<Snapshot, Cursor> place = one -> new Cursor(
                requireNonNullElse(one.deadline(), NO_DEADLINE), one.game().id());
        return forPlayers.run(() -> {
            List<Cursor> active = index.pageOfPlayer(key, false, Cursor.START, Player.MOST_ACTIVE_GAMES);
            List<Snapshot> due = games.read(active.stream().map(Cursor::id).toList()).stream()
                    .filter(one -> query.admits(one) && one.awaitsMoveBy(key))
                    .filter(one -> after == null || order.compare(place.apply(one), after) > 0)
                    .sorted(Comparator.comparing(place, order))
                    .toList();
            return Page.of(due, query.limit(), place, page -> page);
        });
    }

    private Page<Snapshot> read(List<Cursor> found, Query query) {
        return Page.of(
                found,
                query.limit(),
                place -> place,
                page -> games.read(page.stream().map(Cursor::id).toList()).stream()
                        .filter(query::admits)
                        .toList());
    }
}
