// The list of moves, and stepping back and forth through it.

import { moveBefore } from "../client/notation.js";
import { byId, element, setText } from "../ui/dom.js";
import { t } from "../words/language.js";
import { spokenMove, writtenMove } from "../words/names.js";

const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

export class Record {
  #line;
  #table;
  #list = byId("moves");
  /** By ply from 1, each `{ position, button }`. */
  #entries = [];
  /** The ply being viewed, or null to follow the current position. */
  #viewed = null;
  /** Whether the list scrolls to its newest move. It stops doing so when the user scrolls back to read. */
  #following = true;
  #scrolledTo = 0;

  constructor(line, table, signal) {
    this.#line = line;
    this.#table = table;
    for (const step of Object.values(KEYS)) byId(`step-${step}`).onclick = () => this.#step(step);
    addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#list.onscroll = () => this.#noteScroll();
    const resizing = new ResizeObserver(() => this.#follow());
    resizing.observe(this.#list);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  returnToPresent() {
    if (this.#viewed !== null) this.#step("last");
  }

  /** Returns the earlier position being viewed, or null. */
  show() {
    const list = this.#list;
    this.#noteScroll();
    const grew = this.#catchUp();
    if (this.#viewed >= this.#entries.length) this.#viewed = null;
    const ply = this.#viewed ?? this.#entries.length;

    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#entries[ply - 1]?.button.setAttribute("aria-current", "step");
    for (const step of ["first", "previous"]) byId(`step-${step}`).setAttribute("aria-disabled", ply === 0);
    for (const step of ["next", "last"]) byId(`step-${step}`).setAttribute("aria-disabled", this.#viewed === null);
    byId("step-last").classList.toggle("primary", this.#viewed !== null && !this.#table.game().outcome);

    if (grew) this.#follow();
    return this.#viewed === null ? null : this.#line.positions[ply];
  }

  /** Only scrolling back stops the list from following. Shrinking, as when a phone is rotated, does not. */
  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    this.#following = scrollHeight - scrollTop - clientHeight < 8 || (this.#following && scrollTop >= this.#scrolledTo);
    this.#scrolledTo = scrollTop;
  }

  #follow() {
    if (this.#following && this.#viewed === null) this.#list.scrollTop = this.#list.scrollHeight;
    this.#scrolledTo = this.#list.scrollTop;
  }

  /** Returns whether a move was added. */
  #catchUp() {
    const { positions } = this.#line;
    const entries = this.#entries;
    while (entries.length > 0 && entries.at(-1).position !== positions[entries.length]) {
      const { button } = entries.pop();
      (button.parentElement.children.length > 2 ? button : button.parentElement).remove();
    }
    const added = positions.slice(entries.length + 1);
    for (const position of added) this.#add(position);
    return added.length > 0;
  }

  #add(position) {
    const { color, number } = moveBefore(position.fen);
    if (color === "white" || !this.#list.lastElementChild) {
      this.#list.append(element("li", {}, element("span", { class: "number" }, `${number}.`)));
    }
    const button = element("button", { class: color, tabindex: -1 }, writtenMove(position.move.san));
    const ply = this.#entries.push({ position, button });
    button.onclick = () => this.#view(ply);
    this.#list.lastElementChild.append(" ", button);
  }

  /** The plain arrow keys have other uses on the board and in a field with text. */
  #press(event) {
    const { target, key, shiftKey } = event;
    if (!(key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("dialog") || target.value || (target.closest("#board") && !shiftKey)) return;
    event.preventDefault();
    this.#step(KEYS[key]);
  }

  #step(step) {
    const ply = this.#viewed ?? this.#entries.length;
    this.#view({ first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last: Infinity }[step]);
  }

  #view(wanted) {
    const ply = Math.min(wanted, this.#entries.length);
    this.#viewed = ply;
    this.#table.show();

    const { position, button } = this.#entries[ply - 1] ?? {};
    const { color, number } = position ? moveBefore(position.fen) : {};
    setText(byId("viewed"), position ? t.record.viewed(number, color, spokenMove(position.move.san)) : t.record.start);
    // Scroll only the list, so that the board stays in view.
    const top = button?.offsetTop ?? 0;
    const lowest = top + (button?.offsetHeight ?? 0) - this.#list.clientHeight;
    this.#list.scrollTop = Math.min(top, Math.max(lowest, this.#list.scrollTop));
  }
}
