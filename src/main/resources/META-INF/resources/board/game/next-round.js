// What is offered after a tournament's game: a link back to the tournament, and the player's next board.

import { goTo } from "../address.js";
import { sleep } from "../client/http.js";
import { Passes } from "../client/passes.js";
import { awaitBoard, markVisited } from "../tournament/board-call.js";
import { t } from "../words/language.js";

/** In an arena the next game is ready at once, and the result should be seen first. */
const RESULT_MS = 2_500;

/** It has the same methods as `Rematch`, which it replaces in tournament games. */
export class NextRound {
  #sitting;
  #tournament;
  #signal;

  /** A spectator may be one of the entrants, between two of their own games. */
  constructor(sitting, tournament, signal) {
    this.#sitting = sitting;
    this.#tournament = tournament;
    this.#signal = signal;
    if (!sitting.player) {
      awaitBoard(tournament, signal);
      return;
    }
    markVisited(sitting.id);
    const passes = new Passes(tournament);
    if (!passes.hasEntered) passes.keep({ entered: sitting.player.id });
  }

  async follow() {
    if (!this.#sitting.player) return;
    await sleep(RESULT_MS, this.#signal);
    await awaitBoard(this.#tournament, this.#signal);
  }

  prompt() {
    return { answers: [{ label: t.game.tournament, act: () => goTo({ tournament: this.#tournament }) }] };
  }
}
