package skak.chess.mate;

import java.util.List;
import skak.chess.Color;
import skak.chess.Role;

/** One side's units, with the king last. */
record Army(List<Unit> units) {

    Unit king() {
        return units.get(units.size() - 1);
    }

    /** All but the king. */
    List<Unit> men() {
        return units.subList(0, units.size() - 1);
    }

    boolean onlyKingMoves() {
        for (Unit unit : men()) {
            if (unit.moves()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Those of the given walls on which a capture by the enemy king leaves this side without a move, wherever its own
     * king is. The capturer fills the square, so no man is set free, and the game is over.
     */
    long lastStops(long walls) {
        if (walls == 0 || !onlyKingMoves()) {
            return 0;
        }
        long stops = 0;
        for (long rest = walls; rest != 0; rest &= rest - 1) {
            long stop = Long.lowestOneBit(rest);
            long room = (king().region | king().lastStops) & ~Steps.around(stop);
            stops |= (Steps.around(room) & room) == 0 ? stop : 0;
        }
        return stops;
    }

    /** The squares of the fixed units. */
    long walls() {
        long walls = 0;
        for (Unit unit : units) {
            walls |= unit.fixed() ? unit.start : 0;
        }
        return walls;
    }

    /** The squares under attack for ever, where the enemy king can never step. */
    long guarded() {
        long guarded = 0;
        for (Unit unit : units) {
            guarded |= unit.fixed() ? unit.attacks() : 0;
        }
        return guarded;
    }

    /** The squares on which the enemy may find something to capture. */
    long prey() {
        long prey = 0;
        for (Unit unit : men()) {
            prey |= unit.region;
        }
        return prey;
    }

    /** Marks as mortal whatever may stand on these squares, and tells whether that is news. */
    boolean expose(long strikes) {
        boolean news = false;
        for (Unit unit : men()) {
            if (!unit.mortal && (unit.region & strikes) != 0) {
                unit.mortal = true;
                news = true;
            }
        }
        return news;
    }

    /** For each pawn on these squares that stays on its file for ever, its furthest square as a side sees it. */
    long furthest(long squares, Color viewer) {
        long furthest = 0;
        for (Unit unit : units) {
            if ((unit.start & squares) != 0 && unit.role == Role.PAWN && !unit.mortal && !unit.strays) {
                furthest |= viewer == Color.WHITE ? Long.highestOneBit(unit.region) : Long.lowestOneBit(unit.region);
            }
        }
        return furthest;
    }
}
