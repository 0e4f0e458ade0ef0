// The board: shows a position with its marks, and turns two chosen squares into a move or a premove.

import { colorOf, gestures, placement, roleOf } from "../client/notation.js";
import { enableDragging } from "./dragging.js";
import { enableKeys } from "./keys.js";
import { Squares } from "./squares.js";

export class Board {
  #squares;
  #listener;
  #view = null;
  #selected = null;

  /**
   * `listener.onMoves` gets the legal moves between two squares. `onPremove` gets two squares, or null to cancel the
   * premove. `onTouch` is called first for every choice.
   */
  constructor(grid, listener, signal) {
    this.#squares = new Squares(grid);
    this.#listener = listener;
    enableKeys(grid, signal, { choose: (square) => this.#choose(square), cancel: () => this.#letGo() });
    enableDragging(grid, signal, {
      canLift: (square) => this.#canLift(square),
      lift: (square) => this.#select(square),
      drop: (square) => this.#drop(square),
      tap: (square) => this.#choose(square),
      cancel: () => this.#letGo(),
    });
  }

  /**
   * `lastMove` is a list of squares, `checked` is the colour in check, and `unconfirmed` is a move that the service has
   * not answered yet. `waiting` is the colour that may choose a `premove`, which has `from` and `to`.
   */
  show({ fen, orientation, lastMove, checked, legalMoves = [], unconfirmed, waiting, premove }) {
    const pieces = placement(fen);
    const moves = gestures(legalMoves, pieces);
    if (unconfirmed) anticipate(pieces, unconfirmed);
    this.#view = { pieces, moves, lastMove, checked: !unconfirmed && checked, unconfirmed, waiting, premove };
    this.#squares.turnTo(orientation);
    this.#squares.place(pieces);
    this.#select(this.#selected);
  }

  #canMove(square) {
    return this.#view.moves.some((move) => move.from === square);
  }

  #canPremove(square) {
    const { pieces, waiting } = this.#view;
    return pieces.has(square) && colorOf(pieces.get(square)) === waiting;
  }

  #canLift(square) {
    return this.#view !== null && (this.#canMove(square) || this.#canPremove(square));
  }

  #movesTo(square) {
    return this.#view.moves.filter((move) => move.from === this.#selected && move.to === square);
  }

  /**
   * A target takes precedence over a new selection, because a player may castle by moving the king onto its own rook.
   */
  #choose(square, dropped = false) {
    if (!this.#view) return;
    const from = this.#selected;
    const moves = this.#movesTo(square);
    const premoves = this.#canPremove(from) && square && square !== from && (dropped || !this.#reselects(square));
    this.#listener.onTouch();
    this.#select(moves.length > 0 || premoves || dropped || square === from ? null : square);
    if (moves.length > 0) this.#listener.onMoves(moves);
    else this.#listener.onPremove(premoves ? { from, to: square } : null);
  }

  /** Tapping another of one's own pieces selects it. To premove a recapture on its square, the player must drag. */
  #reselects(square) {
    const role = (one) => roleOf(this.#view.pieces.get(one));
    return this.#canPremove(square) && !(role(this.#selected) === "king" && role(square) === "rook");
  }

  #drop(square) {
    if (square !== this.#selected) this.#squares.withoutSliding(() => this.#choose(square, true));
  }

  #letGo() {
    this.#select(null);
    this.#listener.onPremove(null);
  }

  #select(selected) {
    if (!this.#view) return;
    this.#selected = this.#canLift(selected) ? selected : null;
    const { pieces, lastMove, checked, unconfirmed, premove } = this.#view;
    const touches = (move, square) => move?.from === square || move?.to === square;
    this.#squares.mark((square) => ({
      movable: this.#canMove(square),
      premovable: this.#canPremove(square),
      selected: square === this.#selected,
      target: this.#movesTo(square).length > 0,
      castling: this.#movesTo(square).some((move) => move.castling),
      last: lastMove.includes(square),
      unconfirmed: touches(unconfirmed, square),
      premove: touches(premove, square),
      check: pieces.get(square) === `${checked}-king`,
    }));
  }
}

/** Moves only the one piece, for an instant response. The move's other effects arrive with the service's next FEN. */
function anticipate(pieces, { from, to, promotion }) {
  const piece = pieces.get(from);
  if (colorOf(pieces.get(to)) === colorOf(piece)) return;
  pieces.delete(from);
  pieces.set(to, promotion ? `${colorOf(piece)}-${promotion}` : piece);
}
