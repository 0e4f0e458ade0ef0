package skak.chess;

/** The kinds of chess. They differ in where castling may start from, and so in how it is written. */
public enum Variant {
    STANDARD,
    /** The back rank is shuffled (FIDE Guidelines II). */
    CHESS960
}
