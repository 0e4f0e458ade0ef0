// The questions that the page asks, one at a time, over the board if there is one.

import { capital } from "../words/names.js";
import { byId, copyOf, element } from "./dom.js";
import { pieceImage } from "./pieces.js";
import { linkField } from "./sharing.js";

const PROMOTION_ORDER = ["queen", "rook", "bishop", "knight"];
const MARGIN_PX = 8;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Gives one of the moves, or null. */
export function askPromotion(color, moves) {
  return ask("Promote to", (answer) => {
    const buttons = PROMOTION_ORDER.map((role) => {
      const attributes = { class: "promotion", "aria-label": capital(role) };
      const button = element("button", attributes, pieceImage(`${color}-${role}`));
      button.onclick = () => answer(moves.find((move) => move.promotion === role));
      button.onkeydown = (event) => {
        if (!(event.key in STEPS)) return;
        event.preventDefault();
        buttons.at((buttons.indexOf(button) + STEPS[event.key]) % buttons.length).focus();
      };
      return button;
    });
    return [element("div", { class: "buttons" }, ...buttons)];
  });
}

export function confirmResignation(color) {
  const confirmed = ask(`Resign as ${capital(color)}?`, (answer) => [
    Object.assign(element("button", { class: "danger" }, "Yes, resign"), { onclick: () => answer(true) }),
  ]);
  byId("cancel").focus();
  return confirmed;
}

/** Gives the new name, or null. */
export function askName(present) {
  return ask("Your name", (answer) => {
    const form = copyOf("naming").firstElementChild;
    form.elements.player.value = present;
    form.onsubmit = (event) => {
      event.preventDefault();
      answer(form.elements.player.value.trim());
    };
    return [form];
  });
}

export function offerLink(title, text, link) {
  ask(title, () => [element("p", {}, text), linkField(title, link)], "Close");
}

export const dismissQuestion = () => byId("question").close();

/** `build` gets the function that answers, and gives the dialog's elements. */
function ask(question, build, leave = "Cancel") {
  const dialog = byId("question");
  const ground = byId("board")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  dialog.style.setProperty("--x", `${ground.left + ground.width / 2}px`);
  dialog.style.setProperty("--y", `${ground.top + ground.height / 2}px`);

  return new Promise((resolve) => {
    const answer = (value) => {
      dialog.close();
      resolve(value);
    };
    byId("question-text").textContent = question;
    byId("answers").replaceChildren(...build(answer));
    Object.assign(byId("cancel"), { textContent: leave, onclick: () => answer(null) });
    // The event comes late, so it may belong to the question before this one.
    dialog.onclose = () => dialog.open || resolve(null);
    dialog.showModal();
    dialog.style.setProperty("--height", `${dialog.offsetHeight + 2 * MARGIN_PX}px`);
  });
}
