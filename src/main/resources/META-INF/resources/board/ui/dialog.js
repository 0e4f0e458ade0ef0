// The questions that the page asks, one at a time, over the board if there is one.

import { t } from "../words/language.js";
import { capital } from "../words/names.js";
import { byId, copyOf, element } from "./dom.js";
import { pieceImage } from "./pieces.js";
import { linkField } from "./sharing.js";

const PROMOTION_ORDER = ["queen", "rook", "bishop", "knight"];
const MARGIN_PX = 8;
const TOUCH = matchMedia("(pointer: coarse)");
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Returns one of the moves, or null. */
export function askPromotion(color, moves) {
  return ask(t.board.promoteTo, (answer) => {
    const buttons = PROMOTION_ORDER.map((role) => {
      const attributes = { class: "promotion", "aria-label": capital(t.roles[role]) };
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

/** Returns true, or null. */
export function confirm(question, yes) {
  const confirmed = ask(question, (answer) => [choice(yes, () => answer(true), { class: "danger" })]);
  byId("cancel").focus();
  return confirmed;
}

/** Asks for confirmation only on a touch screen, where a finger easily hits the wrong button. */
export const confirmIfTouched = async (question, yes) => !TOUCH.matches || confirm(question, yes);

/** `options` are pairs of a value and its label, and `fields` and `notes` go before and after them. Returns a value, or null. */
export function askChoice(question, options, { fields = [], notes = [] }) {
  return ask(question, (answer) => [
    ...fields,
    element("div", { class: "options" }, ...options.map(([value, label]) => choice(label, () => answer(value)))),
    ...paragraphs(notes),
  ]);
}

/** Returns the new text, or null. */
export function askLine(question, label, present) {
  return ask(question, (answer) => {
    const form = copyOf("line").firstElementChild;
    form.elements.line.setAttribute("aria-label", label);
    form.elements.line.value = present;
    form.onsubmit = (event) => {
      event.preventDefault();
      answer(form.elements.line.value.trim());
    };
    return [form];
  });
}

/** `link` may also be several lines of links. */
export function offerLink(title, texts, link) {
  ask(title, () => [...paragraphs(texts), linkField(title, link)], t.page.close);
}

const choice = (label, onclick, attributes = {}) => Object.assign(element("button", attributes, label), { onclick });

const paragraphs = (texts) => texts.filter(Boolean).map((text) => element("p", {}, text));

export const dismissQuestion = () => byId("question").close();

/** `build` receives the function that resolves the dialog, and returns the dialog's elements. */
function ask(question, build, leave = t.page.cancel) {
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
    // The close event is asynchronous, so it may belong to the previous question.
    dialog.onclose = () => dialog.open || resolve(null);
    dialog.showModal();
    dialog.style.setProperty("--height", `${dialog.offsetHeight + 2 * MARGIN_PX}px`);
  });
}
