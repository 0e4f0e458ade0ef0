// The two questions that the page asks: which piece, and whether to resign.

import { byId, element, pieceImage } from "./dom.js";
import { capital } from "./words.js";

const PROMOTION_ORDER = ["queen", "rook", "bishop", "knight"];

/** Gives one of the moves, or null. */
export function askPromotion(color, moves) {
  const answers = [...moves]
    .sort((a, b) => PROMOTION_ORDER.indexOf(a.promotion) - PROMOTION_ORDER.indexOf(b.promotion))
    .map((move) => {
      const attributes = { class: "promotion", "aria-label": capital(move.promotion) };
      return [element("button", attributes, pieceImage(`${color}-${move.promotion}`)), move];
    });
  return ask("Promote to", answers);
}

export function confirmResignation(color) {
  const answer = ask(`Resign as ${capital(color)}?`, [[element("button", { class: "danger" }, "Yes, resign"), true]]);
  byId("cancel").focus();
  return answer;
}

export const dismissQuestion = () => byId("question").close();

function ask(question, answers) {
  const dialog = byId("question");
  const board = byId("board").getBoundingClientRect();
  dialog.style.setProperty("--x", `${board.left + board.width / 2}px`);
  dialog.style.setProperty("--y", `${board.top + board.height / 2}px`);
  byId("question-text").textContent = question;
  byId("answers").replaceChildren(...answers.map(([button]) => button));
  dialog.showModal();

  return new Promise((resolve) => {
    const finish = (value) => {
      dialog.close();
      resolve(value);
    };
    for (const [button, value] of answers) button.onclick = () => finish(value);
    byId("cancel").onclick = () => finish(null);
    // The event comes late, so it may belong to the question before this one.
    dialog.onclose = () => dialog.open || resolve(null);
  });
}
