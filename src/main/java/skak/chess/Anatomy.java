package skak.chess;

import static skak.chess.Bitboards.contains;
import static skak.chess.Bitboards.first;

import java.util.ArrayList;
import java.util.List;

/** A position as bitboards (a1 = bit 0, h8 = bit 63), for analysis outside this package. */
public final class Anatomy {

    private Anatomy() {}

    public static long squares(Position position, Color color) {
        return position.board().of(color);
    }

    public static long squares(Position position, Color color, Role role) {
        return position.board().of(color, role);
    }

    /** The pieces of this role on both sides. */
    public static long squares(Position position, Role role) {
        return squares(position, Color.WHITE, role) | squares(position, Color.BLACK, role);
    }

    /** The squares of the rooks that may still castle. */
    public static long castlingRooks(Position position) {
        return position.castlingRights();
    }

    /** The square on which a pawn can legally capture en passant, if any. */
    public static long enPassant(Position position) {
        return position.enPassant();
    }

    /** A slider's attacks include the first occupied square in each direction. */
    public static long attacks(Color color, Role role, int square, long occupied) {
        return Attacks.of(color, role, square, occupied);
    }

    /** The position after each legal move, always in the same order. */
    public static List<Position> successors(Position position) {
        MoveGenerator moves = new MoveGenerator(position);
        List<Position> successors = new ArrayList<>(24);
        for (long movers = moves.movers(); movers != 0; movers &= movers - 1) {
            int from = first(movers);
            for (long targets = moves.targets(from); targets != 0; targets &= targets - 1) {
                if (contains(moves.promoters(), from)) {
                    for (Role role : Role.PROMOTIONS) {
                        successors.add(position.after(from, first(targets), role));
                    }
                } else {
                    successors.add(position.after(from, first(targets), null));
                }
            }
        }
        return successors;
    }
}
