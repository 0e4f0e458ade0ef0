package skak.game;

import java.util.ArrayList;
import java.util.List;

/** The moves that stand, each as its event. */
public final class Line {
    private Line() {}

    /** From all of a game's events, in order. */
    public static List<Event> of(List<Event> history) {
        List<Event> moves = new ArrayList<>();
        for (Event event : history) {
            if (event.type() == Event.Type.MOVED) {
                moves.add(event);
            }
            // A FEN has its move number, so no two in a line are alike.
            while (event.type() == Event.Type.TAKEN_BACK
                    && !moves.isEmpty()
                    && !moves.get(moves.size() - 1).fen().equals(event.fen())) {
                moves.remove(moves.size() - 1);
            }
        }
        return moves;
    }
}
