package skak.fault.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.fault.check.Request.Kind;

/** A change that takes a request of its own, in a form that a request and a stored event share. */
record Effect(
        Kind kind, @Nullable String seat, int ply, @Nullable String uci) {
    /** A resignation or a grant has no {@code expectedPly}. */
    private static final int ANY_PLY = -1;

    /** Null if it makes none, or if a late try may make its change again. */
    static @Nullable Effect askedBy(Request request) {
        return switch (request.kind()) {
            case CREATE, READ, PAUSE, RESUME -> null;
            case GRANT -> new Effect(Kind.GRANT, "partner", ANY_PLY, null);
            case RESIGN -> new Effect(Kind.RESIGN, request.seat(), ANY_PLY, null);
            case MOVE, OFFER, ACCEPT ->
                new Effect(request.kind(), request.seat(), request.seen().ply(), request.uci());
        };
    }

    static List<Effect> storedIn(StoredGame game) {
        List<Effect> effects = new ArrayList<>();
        int ply = 0;
        for (Event event : game.events()) {
            switch (event.ending() == null ? event.type() : event.ending().reason()) {
                case "moved" -> effects.add(new Effect(Kind.MOVE, event.by(), event.ply() - 1, event.uci()));
                case "draw_offered" -> effects.add(new Effect(Kind.OFFER, event.by(), ply, null));
                case "agreement" -> effects.add(new Effect(Kind.ACCEPT, event.by(), ply, null));
                case "resignation" -> effects.add(new Effect(Kind.RESIGN, event.by(), ANY_PLY, null));
                case "clock_changed" -> effects.add(new Effect(Kind.GRANT, event.by(), ANY_PLY, null));
                default -> {}
            }
            ply = Math.max(ply, event.ply());
        }
        return effects;
    }
}
