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

/** The squares that the game's last move touched. The UCI of castling in Chess960 omits where the two pieces land. */
export function lastMoveSquares({ lastMove, variant }) {
  if (!lastMove) return [];
  const { from, to } = parseUci(lastMove.uci);
  if (variant !== "chess960" || !lastMove.san.startsWith("O-O")) return [from, to];
  const landings = lastMove.san.startsWith("O-O-O") ? ["c", "d"] : ["f", "g"];
  return [from, to, ...landings.map((file) => file + from[1])];
}

/** The number and colour of the move that led to this position. */
export function moveBefore(fen) {
  const [, turn, , , , number] = fen.split(" ");
  return turn === "b" ? { color: "white", number: Number(number) } : { color: "black", number: number - 1 };
}
