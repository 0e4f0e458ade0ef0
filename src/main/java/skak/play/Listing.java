package skak.play;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import skak.game.Snapshot;
import skak.play.desk.Desk;
import skak.play.desk.Workers;
import skak.store.ListedGame;
import skak.store.PartnerGames;

/** Lists a partner's games. Each is looked at through the desk, so none is shown as active once it is overdue. */
@Singleton
public class Listing {
    public enum Status {
        ACTIVE,
        FINISHED
    }

    /** A null status or player is any. */
    public record Query(
            String partner,
            @Nullable Status status,
            @Nullable String player,
            Cursor after,
            int limit) {}

    public record Page(List<Snapshot> games, @Nullable Cursor next) {}

    private final Workers readers = new Workers("listing", 2, 64);
    private final PartnerGames index;
    private final Desk desk;

    Listing(PartnerGames index, Desk desk) {
        this.index = index;
        this.desk = desk;
    }

    public CompletableFuture<Page> list(Query query) {
        return readers.run(() -> read(query));
    }

    private Page read(Query query) {
        Boolean finished = query.status() == null ? null : query.status() == Status.FINISHED;
        ListedGame before =
                new ListedGame(query.after().createdAt(), query.after().id());
        List<ListedGame> found = index.page(query.partner(), finished, query.player(), before, query.limit() + 1);
        List<CompletableFuture<Snapshot>> looks = found.stream()
                .limit(query.limit())
                .map(game -> desk.look(game.id()))
                .toList();
        List<Snapshot> games = looks.stream()
                .map(CompletableFuture::join)
                .filter(seen -> finished == null || seen.game().isOver() == finished)
                .toList();
        ListedGame last = found.size() > query.limit() ? found.get(query.limit() - 1) : null;
        return new Page(games, last == null ? null : new Cursor(last.createdAt(), last.id()));
    }

    @PreDestroy
    void stop() {
        readers.close();
    }
}
