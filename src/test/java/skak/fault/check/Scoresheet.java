package skak.fault.check;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The moves that stand, as a game's events are read in order. It goes by who asked for a takeback, not by where it led. */
final class Scoresheet {
    /** The latest first, and at the bottom the creation. */
    private final Deque<Event> standing = new ArrayDeque<>();

    private @Nullable String offering;
    private int takebacks;

    void follow(Event event) {
        switch (event.type()) {
            case "created", "moved" -> {
                standing.push(event);
                offering = null;
            }
            case "takeback_offered" -> offering = event.by();
            case "takeback_declined" -> offering = null;
            case "taken_back" -> takeBack();
            default -> {}
        }
    }

    int ply() {
        return standing.isEmpty() ? 0 : standing.element().ply();
    }

    String mover() {
        return ply() % 2 == 0 ? "white" : "black";
    }

    int takebacks() {
        return takebacks;
    }

    /** The event that began the present turn, before any takeback to it. */
    @Nullable
    Event latest() {
        return standing.peek();
    }

    boolean hasOfferTo(@Nullable String side) {
        return offering != null && !offering.equals(side);
    }

    private void takeBack() {
        boolean undone = offering == null;
        while (!undone && ply() > 0) {
            undone = standing.pop().by().equals(offering);
        }
        offering = null;
        takebacks++;
    }
}
