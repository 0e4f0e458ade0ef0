package skak.chess.pgn;

/**
 * Why a game cannot be read.
 *
 * @param detail for whoever sent the file
 * @param line of the file, from 1
 */
public record PgnError(Code code, String detail, int line) {

    /** Clients branch on these, so a code is never renamed or given another meaning. */
    public enum Code {
        /** A broken tag, or a comment or variation that is not closed. */
        MALFORMED_PGN,
        NESTED_TOO_DEEP,
        UNSUPPORTED_VARIANT,
        INVALID_FEN,
        NULL_MOVE,
        MALFORMED_MOVE,
        ILLEGAL_MOVE,
        AMBIGUOUS_MOVE,
        PROMOTION_REQUIRED
    }
}
