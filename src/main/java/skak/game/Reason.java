package skak.game;

/** Why a game ended. */
public enum Reason {
    CHECKMATE,
    RESIGNATION,
    TIMEOUT,
    STALEMATE,
    INSUFFICIENT_MATERIAL,
    THREEFOLD_REPETITION,
    FIFTY_MOVES,
    AGREEMENT,
    ADJUDICATION,
    ABORTED;

    /** For use in a sentence. */
    public String inWords() {
        return Words.of(this).replace('_', ' ');
    }
}
