// The bars above and below the board: each side's name, total and countdown for the move.

import { opposite } from "../client/notation.js";
import { byId, pieceImage, setText } from "./dom.js";
import { capital, clockFace } from "./words.js";

const TICK_MS = 100;
const LOW_MS = 10_000;

export class Players {
  #clock;
  #bars = [byId("near-player"), byId("far-player")];
  #ticker;

  constructor(serverClock) {
    this.#clock = serverClock;
    for (const bar of this.#bars) bar.replaceChildren(byId("player").content.cloneNode(true));
  }

  show(game, orientation, colors) {
    const sides = [orientation, opposite(orientation)].map((color, index) => [this.#bars[index], color]);
    for (const [bar, color] of sides) {
      if (bar.dataset.color !== color) bar.querySelector(".badge").replaceChildren(pieceImage(`${color}-king`));
      bar.dataset.color = color;
      bar.setAttribute("aria-label", capital(color));
      bar.classList.toggle("to-move", game.turn === color && !game.outcome);
      setText(bar.querySelector(".name"), game[color].name || capital(color));
      bar.querySelector(".you").hidden = colors.length !== 1 || colors[0] !== color;
    }
    const tick = () => sides.forEach(([bar, color]) => this.#showTime(bar, game, color));
    tick();
    clearInterval(this.#ticker);
    if (game.clock.deadline) this.#ticker = setInterval(tick, TICK_MS);
  }

  #showTime(bar, game, color) {
    const { total, toDeadline } = this.#clock.read(game, color);
    const flagged = game.outcome?.flag?.color === color;

    const clock = bar.querySelector(".clock");
    clock.hidden = total === null;
    clock.classList.toggle("running", game.clock.running === color);
    clock.classList.toggle("low", flagged || (game.clock.running === color && total < LOW_MS));
    setText(clock, clockFace(total ?? 0));

    // Where the total is the nearer limit, a countdown would only repeat it.
    const firstMove = game.clock.running === null;
    const countdown = bar.querySelector(".countdown");
    countdown.hidden = toDeadline === null || (!firstMove && total !== null && total - toDeadline < TICK_MS);
    countdown.classList.toggle("low", toDeadline < LOW_MS);
    setText(countdown.firstElementChild, firstMove ? "first move" : "this move");
    setText(countdown.lastElementChild, clockFace(toDeadline ?? 0));
  }
}
