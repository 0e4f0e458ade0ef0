package skak.chess;

/** Forsyth-Edwards Notation: a position on one line. */
public final class Fen {

    private Fen() {}

    /**
     * Reads a position. The two counters may be missing, and a castling right or en passant square that cannot be used
     * is dropped. The position need not be reachable, and may be over.
     *
     * @throws InvalidFenException for bad syntax, a side without exactly one king, a pawn on a back rank, or the side
     *     not to move in check
     */
    public static Position parse(String text) {
        return FenParser.parse(text);
    }

    /** Names an en passant square only when the capture is legal. */
    public static String write(Position position) {
        StringBuilder fen = new StringBuilder(96);
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, position.board(), rank);
            fen.append(rank > 0 ? '/' : ' ');
        }
        fen.append(position.turn() == Color.WHITE ? "w " : "b ");
        appendCastlingRights(fen, position.castlingRights());
        long enPassant = position.enPassant();
        return fen.append(' ')
                .append(enPassant == 0 ? "-" : Square.at(Bitboards.first(enPassant)))
                .append(' ')
                .append(position.halfmoveClock())
                .append(' ')
                .append(position.fullmoveNumber())
                .toString();
    }

    /** The square of the rook that one of the letters KQkq stands for. */
    static int castlingRook(char letter) {
        Wing wing = letter == 'K' || letter == 'k' ? Wing.KINGSIDE : Wing.QUEENSIDE;
        return wing.corner(colorOf(letter));
    }

    static Color colorOf(char letter) {
        return letter < 'a' ? Color.WHITE : Color.BLACK;
    }

    private static void appendRank(StringBuilder fen, Board board, int rank) {
        int empty = 0;
        for (int file = 0; file < 8; file++) {
            Piece piece = board.pieceAt(rank * 8 + file);
            if (piece == null) {
                empty++;
            } else {
                appendGap(fen, empty);
                fen.append(piece.letter());
                empty = 0;
            }
        }
        appendGap(fen, empty);
    }

    private static void appendGap(StringBuilder fen, int squares) {
        if (squares > 0) {
            fen.append((char) ('0' + squares));
        }
    }

    private static void appendCastlingRights(StringBuilder fen, long rights) {
        if (rights == 0) {
            fen.append('-');
        }
        for (char letter : new char[] {'K', 'Q', 'k', 'q'}) {
            if (Bitboards.contains(rights, castlingRook(letter))) {
                fen.append(letter);
            }
        }
    }
}
