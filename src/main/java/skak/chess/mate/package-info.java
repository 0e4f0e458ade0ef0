/**
 * Proofs that a side cannot mate by any series of legal moves (FIDE 5.2.2 and 6.9). {@link skak.chess.mate.MateProof}
 * is the way in. Squares and sets of squares are written as in {@link skak.chess}.
 */
package skak.chess.mate;
