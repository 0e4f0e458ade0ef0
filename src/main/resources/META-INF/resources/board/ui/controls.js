// The buttons and fields beside the board.

import { opposite } from "../client/notation.js";
import { byId, setText } from "./dom.js";

export class Controls {
  #abortable = true;

  constructor({ move, offerDraw, answerDraw, claimDraw, abort, resign, rename, flip }) {
    byId("offer-draw").onclick = offerDraw;
    byId("accept-draw").onclick = () => answerDraw("accept");
    byId("decline-draw").onclick = () => answerDraw("decline");
    byId("claim-draw").onclick = claimDraw;
    byId("abort").onclick = abort;
    byId("resign").onclick = resign;
    byId("flip").onclick = flip;
    onEntry(byId("typing"), move);
    onEntry(byId("naming"), rename);
  }

  /** `colors` are the sides played here, and `actor` the one that the buttons speak for. */
  show(game, colors, actor) {
    const playing = colors.length > 0 && !game.outcome;
    const offered = game.drawOffer !== null && game.drawOffer === actor;
    byId("typing").hidden = byId("actions").hidden = !playing;
    byId("draw-answer").hidden = !(game.drawOffer && colors.includes(opposite(game.drawOffer)));
    byId("offer-draw").hidden = !byId("draw-answer").hidden;
    byId("offer-draw").setAttribute("aria-disabled", offered);
    setText(byId("offer-draw"), offered ? "Draw offered" : "Offer draw");
    byId("claim-draw").hidden = !(game.drawClaim && colors.includes(game.turn));
    byId("abort").hidden = game.ply >= 2 || !this.#abortable;
    byId("naming").hidden = !(playing && colors.length === 1 && !game[actor].name && game.ply < 10);
  }

  withdrawAbort() {
    this.#abortable = false;
    byId("abort").hidden = true;
  }
}

/** Empties the field at once, for the next entry. Refused text comes back selected, to be mended or typed over. */
function onEntry(form, send) {
  const field = form.querySelector("input");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (text && !(await send(text)) && !field.value) {
      field.value = text;
      field.select();
    }
  };
}
