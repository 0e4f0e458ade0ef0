// A game's moves, without those that were taken back, each with its resulting position. It is built from the game's
// events.

import { ROLES, halfMovesBefore, moveBefore, opposite, placement } from "./notation.js";

export class Line {
  /** By ply, each `{ fen, move, captured }`. The start has no move, and `captured` is all the pieces taken so far. */
  positions = [];

  add({ type, fen, move }) {
    if (type === "created") {
      this.positions = [{ fen, move: null, captured: [] }];
    } else if (type === "moved") {
      const before = this.positions.at(-1);
      const captured = move.san.includes("x") ? [...before.captured, victim(before.fen, fen)] : before.captured;
      this.positions.push({ fen, move, captured });
    } else if (type === "taken_back") {
      this.positions.length = 1 + halfMovesBefore(fen) - halfMovesBefore(this.positions[0].fen);
    }
  }
}

/** Returns the captured piece, by comparing the opponent's pieces before and after the move. */
function victim(before, after) {
  const count = (fen, piece) => [...placement(fen).values()].filter((one) => one === piece).length;
  const color = opposite(moveBefore(after).color);
  return Object.values(ROLES)
    .map((role) => `${color}-${role}`)
    .find((piece) => count(after, piece) < count(before, piece));
}
