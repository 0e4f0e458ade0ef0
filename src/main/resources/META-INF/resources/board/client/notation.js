// Reads the API's FEN and UCI. Nothing here knows how a piece moves.

export const COLORS = ["white", "black"];
export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];
export const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

export const opposite = (color) => (color === "white" ? "black" : "white");

/** A map from squares to pieces, such as "e1" to "white-king". */
export function placement(fen) {
  const pieces = new Map();
  const rows = fen.split(" ")[0].split("/");
  rows.forEach((row, index) => {
    [...row.replace(/\d/g, (gap) => " ".repeat(gap))].forEach((letter, file) => {
      const role = ROLES[letter.toLowerCase()];
      if (role) pieces.set(FILES[file] + RANKS[index], `${letter in ROLES ? "black" : "white"}-${role}`);
    });
  });
  return pieces;
}

export const parseUci = (uci) => ({ uci, from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: ROLES[uci[4]] });

export const colorOf = (piece) => piece?.split("-")[0];
export const roleOf = (piece) => piece?.split("-")[1];

/** The squares that a move touched. The UCI of castling in Chess960 omits where the two pieces land. */
export function squaresOf(move, variant) {
  if (!move) return [];
  const { from, to } = parseUci(move.uci);
  if (variant !== "chess960" || !move.san.startsWith("O-O")) return [from, to];
  const landings = move.san.startsWith("O-O-O") ? ["c", "d"] : ["f", "g"];
  return [from, to, ...landings.map((file) => file + from[1])];
}

/**
 * Returns the legal moves as pairs of squares to drag between. UCI writes castling as the king's two steps, or in
 * Chess960 as the king taking its rook. People use both gestures in both variants, so the other gesture is added unless
 * it is a different legal move.
 */
export function gestures(legalMoves, pieces) {
  const moves = legalMoves.map(parseUci);
  return moves.flatMap((move) => {
    const { from, to } = move;
    const steps = FILES.indexOf(to[0]) - FILES.indexOf(from[0]);
    const ontoRook = colorOf(pieces.get(to)) === colorOf(pieces.get(from));
    if (roleOf(pieces.get(from)) !== "king" || !(ontoRook || Math.abs(steps) === 2)) return [move];

    const other = (ontoRook ? "cg" : "ah")[steps > 0 ? 1 : 0] + from[1];
    const taken = other === from || moves.some((one) => one.from === from && one.to === other);
    return (taken ? [to] : [to, other]).map((square) => ({ ...move, to: square, castling: true }));
  });
}

/** The half-moves before this position, counted from White's move 1. */
export function halfMovesBefore(fen) {
  const [, turn, , , , number] = fen.split(" ");
  return (number - 1) * 2 + (turn === "b" ? 1 : 0);
}

/** The number and colour of the move that led to this position. */
export function moveBefore(fen) {
  const played = halfMovesBefore(fen);
  return { color: played % 2 ? "white" : "black", number: Math.ceil(played / 2) };
}
