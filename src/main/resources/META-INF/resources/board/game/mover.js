// Handles the player's move, from the premove to the service's response.

import { playMove } from "../client/api.js";
import { isOnHold } from "../client/clock.js";
import { gestures, parseUci, placement } from "../client/notation.js";
import { askPromotion, dismissQuestion } from "../ui/dialog.js";
import { t } from "../words/language.js";

/** After these times without a response, a move counts as "slow" and then as "stuck". */
const DELAYS_MS = { slow: 250, stuck: 2_000 };

export class Mover {
  #sitting;
  #table;
  /** The move being sent: the `ply` that it was made at, its `uci` unless it was typed, and any `delay`. */
  #sending = null;
  /** Two squares, and the `ply` that they are meant for. */
  #premove = null;
  /** The position in which the player is choosing a piece to promote to. */
  #promotingIn = null;

  constructor(sitting, table) {
    this.#sitting = sitting;
    this.#table = table;
  }

  get delay() {
    return this.#sending?.delay;
  }

  /** Returns the moves that the board may offer, and those that it shows as not yet played. */
  choices() {
    const game = this.#table.game();
    const { colors, me } = this.#sitting;
    const open = !game.outcome && !isOnHold(game);
    const mayMove = open && colors.includes(game.turn) && !this.#sending;
    return {
      legalMoves: mayMove ? game.legalMoves : [],
      waiting: open && !mayMove ? me : null,
      premove: this.#premove,
      unconfirmed: this.#sending?.uci && parseUci(this.#sending.uci),
    };
  }

  /** Receives each new state. It plays the premove if the service lists it as legal, and promotes to a queen. */
  advance(game) {
    if (game.outcome || game.ply !== this.#sending?.ply) this.#sending = null;
    if (this.#promotingIn && this.#promotingIn !== game.fen) dismissQuestion();
    const premove = this.#premove;
    if (!premove || (!game.outcome && game.ply >= premove.chosenAt && game.ply < premove.ply)) return;
    this.#premove = null;
    const move = gestures(game.legalMoves, placement(game.fen)).find(
      ({ from, to, promotion = "queen" }) => from === premove.from && to === premove.to && promotion === "queen",
    );
    if (move && game.ply === premove.ply) this.#play({ move: move.uci }, move.uci);
  }

  setPremove(squares) {
    if (!squares && !this.#premove) return;
    const { ply, turn } = this.#table.game();
    this.#premove = squares && { ...squares, chosenAt: ply, ply: ply + (turn === this.#sitting.me ? 2 : 1) };
    this.#table.show();
  }

  /** Several legal moves share two squares only when they are promotions. */
  async playOneOf(moves) {
    const move = moves.length === 1 ? moves[0] : await this.#choosePromotion(moves);
    if (move) await this.#play({ move: move.uci }, move.uci);
  }

  async #choosePromotion(moves) {
    const { fen, turn } = this.#table.game();
    this.#promotingIn = fen;
    const move = await askPromotion(turn, moves);
    this.#promotingIn = null;
    return move;
  }

  /** Returns whether the move was played. */
  playTyped(text) {
    return this.#play({ move: text, notation: t.language.code }, null);
  }

  async #play(fields, uci) {
    const game = this.#table.game();
    const sending = (this.#sending ??= { ply: game.ply, uci });
    const timers = Object.entries(DELAYS_MS).map(([delay, ms]) =>
      setTimeout(() => {
        sending.delay = delay;
        this.#table.show();
      }, ms),
    );
    this.#table.show();
    const played = await this.#table.take(this.#sitting.send(playMove, game, this.#sitting.me ?? game.turn, fields));
    timers.forEach(clearTimeout);
    if (this.#sending === sending) this.#sending = null;
    if (!played) this.#premove = null;
    this.#table.show();
    return played;
  }
}
