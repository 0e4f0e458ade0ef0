package skak.api;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.play.Cursor;
import skak.play.Listing;
import skak.view.GameView;

@Schema(description = "Some of a partner's games, newest first.")
public record GamePage(
        @Schema(description = "May be fewer than `limit` on any page.")
        List<GameView> items,

        @Schema(description = "Pass it as `cursor` for the next page; null on the last.") @Nullable
        String next) {

    static GamePage of(Listing.Page page, String partner) {
        Cursor next = page.next();
        return new GamePage(
                page.games().stream().map(game -> GameView.of(game, partner)).toList(),
                next == null ? null : next.text());
    }
}
