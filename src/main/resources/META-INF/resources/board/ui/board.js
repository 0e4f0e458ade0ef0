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

  /**
   * `lastMove` is a list of squares, `checked` the colour in check, and `unconfirmed` a move that the service has yet
   * to answer. Moves are UCI.
   */
  show({ fen, orientation = "white", lastMove = [], checked, legalMoves = [], unconfirmed }) {
    const pieces = placement(fen);
    const sent = unconfirmed && parseUci(unconfirmed);
    if (sent) anticipate(pieces, sent);
    this.#view = sent ? { pieces, last: [sent.from, sent.to], checked: null } : { pieces, last: lastMove, checked };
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
      castling: this.#movesTo(square).some((move) => isOntoOwnPiece(pieces, move)),
      last: last.includes(square),
      check: pieces.get(square) === `${checked}-king`,
    }));
  }
}

/** That is how Chess960 writes castling. */
const isOntoOwnPiece = (pieces, { from, to }) => pieces.get(to)?.split("-")[0] === pieces.get(from).split("-")[0];

/** Shifts the one piece, for an instant response. All else that a move does comes with the service's next FEN. */
function anticipate(pieces, { from, to, promotion }) {
  if (isOntoOwnPiece(pieces, { from, to })) return;
  const [color, role] = pieces.get(from).split("-");
  pieces.delete(from);
  pieces.set(to, `${color}-${promotion ?? role}`);
}
