package skak.fault.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.fault.check.Request.Kind;

/** A change that takes a request of its own, in a form that a request and a stored event share. */
record Effect(
        Kind kind,
        @Nullable String seat,
        Turn turn,
        @Nullable String uci) {
    /** A takeback brings a ply round again, so it takes both to name a turn. */
    record Turn(int takebacks, int ply) {
        /** A resignation or a grant has no {@code expectedPly}. */
        static final Turn ANY = new Turn(-1, -1);

        static Turn of(Request request, StoredGame game) {
            return new Turn(
                    game.sheetAt(request.seen().version()).takebacks(),
                    request.seen().ply());
        }
    }

    /** Null if it makes none in the game, or if a late try may make its change again. */
    static @Nullable Effect askedBy(Request request, StoredGame game) {
        return switch (request.kind()) {
            case CREATE, READ, PAUSE, RESUME -> null;
            case SIGN_UP, CHALLENGE, READ_CHALLENGE, ACCEPT_CHALLENGE, CANCEL_CHALLENGE -> null;
            case GRANT -> new Effect(Kind.GRANT, "partner", Turn.ANY, null);
            case RESIGN -> new Effect(Kind.RESIGN, request.seat(), Turn.ANY, null);
            case MOVE, OFFER, ACCEPT, OFFER_TAKEBACK, TAKE_BACK ->
                new Effect(request.kind(), request.seat(), Turn.of(request, game), request.uci());
        };
    }

    static List<Effect> storedIn(StoredGame game) {
        List<Effect> effects = new ArrayList<>();
        Scoresheet sheet = new Scoresheet();
        for (Event event : game.events()) {
            Turn turn = new Turn(sheet.takebacks(), event.type().equals("moved") ? event.ply() - 1 : sheet.ply());
            switch (event.ending() == null ? event.type() : event.ending().reason()) {
                case "moved" -> effects.add(new Effect(Kind.MOVE, event.by(), turn, event.uci()));
                case "draw_offered" -> effects.add(new Effect(Kind.OFFER, event.by(), turn, null));
                case "agreement" -> effects.add(new Effect(Kind.ACCEPT, event.by(), turn, null));
                case "takeback_offered" -> effects.add(new Effect(Kind.OFFER_TAKEBACK, event.by(), turn, null));
                case "taken_back" -> effects.add(new Effect(Kind.TAKE_BACK, event.by(), turn, null));
                case "resignation" -> effects.add(new Effect(Kind.RESIGN, event.by(), Turn.ANY, null));
                case "clock_changed" -> effects.add(new Effect(Kind.GRANT, event.by(), Turn.ANY, null));
                default -> {}
            }
            sheet.follow(event);
        }
        return effects;
    }

    /** An offer is moot once its turn is over, and a takeback ends its own turn. A repeat of either is then refused. */
    boolean isRefusedOnARepeat() {
        return kind == Kind.OFFER || kind == Kind.OFFER_TAKEBACK || kind == Kind.TAKE_BACK;
    }
}
