package skak.chess;

/** A piece or pawn of one side. */
public record Piece(Color color, Role role) {

    /** The letter in FEN: a capital for White. */
    public char letter() {
        return color == Color.WHITE ? role.letter() : Character.toLowerCase(role.letter());
    }
}
