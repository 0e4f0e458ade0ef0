// The board: shows a position with its marks, and turns two chosen squares into the legal moves between them.

import { parseUci, placement } from "../client/notation.js";
import { enableDragging } from "./dragging.js";
import { enableKeys } from "./keys.js";
import { Squares } from "./squares.js";

export class Board {
  #squares;
  #onMoves;
  #view = null;
  #moves = [];
  #selected = null;

  /** `onMoves` gets the legal moves between two squares. A board without it is only a picture. */
  constructor(grid, onMoves) {
    this.#squares = new Squares(grid);
    this.#onMoves = onMoves;
    if (!onMoves) return;
    enableKeys(grid, { choose: (square) => this.#choose(square), cancel: () => this.#select(null) });
    enableDragging(grid, {
      canLift: (square) => this.#canLift(square),
      lift: (square) => this.#select(square),
      drop: (square) => this.#drop(square),
      tap: (square) => this.#choose(square),
    });
  }

  /** `checked` is the colour in check, and `unconfirmed` a move that the service has yet to answer. Moves are UCI. */
  show({ fen, orientation = "white", lastMove, checked, legalMoves = [], unconfirmed }) {
    const pieces = placement(fen);
    if (unconfirmed) anticipate(pieces, parseUci(unconfirmed));
    const marked = unconfirmed ?? lastMove;
    this.#view = { pieces, last: marked && parseUci(marked), checked: unconfirmed ? null : checked };
    this.#moves = legalMoves.map(parseUci);
    this.#squares.turnTo(orientation);
    this.#squares.place(pieces);
    this.#select(this.#selected);
  }

  focus(orientation) {
    this.#squares.turnTo(orientation);
    this.#squares.focus();
  }

  #canLift(square) {
    return this.#moves.some((move) => move.from === square);
  }

  #movesTo(square) {
    return this.#moves.filter((move) => move.from === this.#selected && move.to === square);
  }

  /** A target comes before a new selection, because castling may be written as the king moving onto its own rook. */
  #choose(square) {
    const moves = this.#movesTo(square);
    this.#select(moves.length > 0 || square === this.#selected ? null : square);
    if (moves.length > 0) this.#onMoves(moves);
  }

  #drop(square) {
    if (this.#movesTo(square).length > 0) this.#squares.withoutSliding(() => this.#choose(square));
    else if (square !== this.#selected) this.#select(null);
  }

  #select(selected) {
    if (!this.#view) return;
    this.#selected = this.#canLift(selected) ? selected : null;
    const { pieces, last, checked } = this.#view;
    this.#squares.mark((square) => ({
      movable: this.#canLift(square),
      selected: square === this.#selected,
      target: this.#movesTo(square).length > 0,
      last: square === last?.from || square === last?.to,
      check: pieces.get(square) === `${checked}-king`,
    }));
  }
}

/** Shifts the one piece, for an instant response. All else that a move does comes with the service's next FEN. */
function anticipate(pieces, { from, to, promotion }) {
  const [color, role] = pieces.get(from).split("-");
  if (pieces.get(to)?.startsWith(color)) return;
  pieces.delete(from);
  pieces.set(to, `${color}-${promotion ?? role}`);
}
