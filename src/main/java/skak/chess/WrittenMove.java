package skak.chess;

/** What a move's text says, before any position is consulted. */
sealed interface WrittenMove permits WrittenCastling, WrittenPieceMove {

    /** The legal move meant, or a {@link MoveRefusedException}. */
    Move resolve(Position position);
}
