package skak.chess.mate;

/** The work that a ruling has left, in steps. A step is the making of one move, or other work of about that cost. */
final class Budget {

    private int steps;

    Budget(int steps) {
        this.steps = steps;
    }

    void spend(int taken) {
        steps -= taken;
    }

    boolean isSpent() {
        return steps < 0;
    }
}
