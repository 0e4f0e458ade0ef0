package skak.chess;

import org.jspecify.annotations.Nullable;

/**
 * A move. Castling goes from the king's square to its own rook's, which no other move can do wherever the two start;
 * {@link Uci} and {@link San} write it in the usual way.
 */
public record Move(Square from, Square to, @Nullable Role promotion) {}
