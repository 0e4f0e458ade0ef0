package skak.store;

import jakarta.persistence.Embeddable;
import org.jspecify.annotations.Nullable;
import skak.chess.Color;
import skak.game.Game;
import skak.game.Seat;

/** Everything that a game's row holds once for each colour. */
@Embeddable
class SideColumns {
    @Nullable
    String name;

    boolean nameIsFixed;

    @Nullable
    String ref;

    String tokenHash;
    int takings;
    long leftMs;
    boolean declined;

    static SideColumns of(Game game, Color color) {
        SideColumns columns = new SideColumns();
        Seat seat = game.seats().get(color);
        columns.name = seat.name();
        columns.nameIsFixed = seat.nameIsFixed();
        columns.ref = seat.ref();
        columns.tokenHash = seat.tokenHash();
        columns.takings = seat.takings();
        columns.leftMs = game.clock().left().get(color).toMillis();
        columns.declined = game.offers().declined().get(color);
        return columns;
    }

    Seat toSeat() {
        return new Seat(name, nameIsFixed, ref, tokenHash, takings);
    }
}
