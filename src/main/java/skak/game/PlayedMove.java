package skak.game;

/** A move in canonical notation. The first of a game has {@code ply} 1. */
public record PlayedMove(int ply, String uci, String san) {}
