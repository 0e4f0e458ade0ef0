// The list of moves.

import { moveBefore } from "../client/notation.js";
import { byId, element } from "./dom.js";

let scrolling = 0;

/** Takes `moved` events, in order. */
export function addMove({ move, fen }) {
  const list = byId("moves");
  const { color, number } = moveBefore(fen);
  if (color === "white" || !list.lastElementChild) {
    list.append(element("li", {}, element("span", { class: "number" }, `${number}.`)));
  }
  list.lastElementChild.append(" ", element("span", { class: color }, move.san));

  // Once a frame, or a long game would be laid out again for each of its moves.
  cancelAnimationFrame(scrolling);
  scrolling = requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
}
