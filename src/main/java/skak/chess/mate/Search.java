package skak.chess.mate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skak.chess.Anatomy;
import skak.chess.Color;
import skak.chess.Material;
import skak.chess.Position;
import skak.chess.mate.MateProof.Verdict;

/** Visits every position that can arise. If none is a mate by the side, it cannot mate. */
final class Search {

    private static final int OPEN_MOVES = 8;
    private static final int OPEN_RUN = 4;

    private final Color side;
    private int steps;

    Search(Color side, int steps) {
        this.side = side;
        this.steps = steps;
    }

    Verdict from(Position start) {
        Set<Long> seen = new HashSet<>();
        Deque<Position> pending = new ArrayDeque<>(List.of(start));
        int run = 0;
        while (!pending.isEmpty()) {
            Position position = pending.pop();
            if (position.turn() != side && position.inCheck() && !position.hasLegalMove()) {
                return Verdict.NOT_PROVED;
            }
            if (Material.cannotMate(position, side)) {
                continue;
            }
            List<Position> successors = Anatomy.successors(position);
            run = successors.size() >= OPEN_MOVES ? run + 1 : 0;
            if (run == OPEN_RUN) {
                return Verdict.NOT_PROVED;
            }
            steps -= successors.size();
            if (steps < 0) {
                return Verdict.NEEDS_SEARCH;
            }
            for (Position next : successors) {
                if (seen.add(next.repetitionKey())) {
                    pending.push(next);
                }
            }
        }
        return Verdict.CANNOT_MATE;
    }
}
