package skak.chess;

import static skak.chess.Bitboards.first;

import java.util.Locale;

/** Castling on one wing, however it was spelt. */
record WrittenCastling(Wing wing) implements WrittenMove {

    @Override
    public Move resolve(Position position) {
        Board board = position.board();
        Castling castling = withRight(position);
        long blockers = castling.blockers(board);
        if (blockers != 0) {
            throw refusal(position, Illegality.PATH_BLOCKED, Words.piece(board, first(blockers)) + " is in the way.");
        }
        long attacked = castling.attackedSquares(board);
        if (attacked != 0) {
            throw refusal(position, Illegality.CASTLING_THROUGH_CHECK, danger(board, castling, attacked));
        }
        return new Move(Square.at(castling.king()), Square.at(castling.rook()), null);
    }

    private Castling withRight(Position position) {
        Color us = position.turn();
        int king = position.board().king(us);
        for (long rest = position.castlingRights() & us.rank(0); rest != 0; rest &= rest - 1) {
            if (Wing.of(king, first(rest)) == wing) {
                return new Castling(us, king, first(rest));
            }
        }
        throw refusal(
                position,
                Illegality.CASTLING_RIGHT_LOST,
                "that right is lost for good once the king or that rook has moved, or the rook is taken.");
    }

    private static String danger(Board board, Castling castling, long attacked) {
        if (Bitboards.contains(attacked, castling.king())) {
            return "the king is in check from " + Words.pieces(board, board.checkers(castling.color())) + ".";
        }
        int square = first(attacked);
        String verb = square == castling.wing().kingTarget(castling.color()) ? "land on " : "cross ";
        return "the king would " + verb + Square.at(square) + ", which is attacked by "
                + Words.pieces(board, castling.attackers(board, square)) + ".";
    }

    private MoveRefusedException refusal(Position position, Illegality why, String reason) {
        String side = wing.name().toLowerCase(Locale.ROOT);
        return new MoveRefusedException(why, position.turn().title() + " cannot castle " + side + ": " + reason);
    }
}
