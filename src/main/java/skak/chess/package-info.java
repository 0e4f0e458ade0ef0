/**
 * The rules of chess: positions, legal moves and their notations. Everything here is immutable.
 *
 * <p>Inside the package a square is an {@code int}, from a1 = 0 and b1 = 1 to h8 = 63, and a set of squares is a
 * {@code long} with those bits set: a bitboard.
 */
package skak.chess;
