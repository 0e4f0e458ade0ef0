package skak.chess;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A kind of piece. */
public enum Role {
    PAWN('P'),
    KNIGHT('N'),
    BISHOP('B'),
    ROOK('R'),
    QUEEN('Q'),
    KING('K');

    static final List<Role> PROMOTIONS = List.of(QUEEN, ROOK, BISHOP, KNIGHT);

    private final char letter;

    Role(char letter) {
        this.letter = letter;
    }

    /** Reads an English letter in either case, or a figurine of either colour. */
    static @Nullable Role ofSymbol(char symbol) {
        return switch (symbol) {
            case 'P', 'p', '♙', '♟' -> PAWN;
            case 'N', 'n', '♘', '♞' -> KNIGHT;
            case 'B', 'b', '♗', '♝' -> BISHOP;
            case 'R', 'r', '♖', '♜' -> ROOK;
            case 'Q', 'q', '♕', '♛' -> QUEEN;
            case 'K', 'k', '♔', '♚' -> KING;
            default -> null;
        };
    }

    /** The English capital. */
    public char letter() {
        return letter;
    }

    /** The name in a sentence: "knight". */
    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
