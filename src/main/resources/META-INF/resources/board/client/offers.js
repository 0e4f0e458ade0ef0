// Facts about offers that only a game's events show, and not its current state.

import { opposite } from "./notation.js";

export class Offers {
  /** For "draw" and "takeback", the side whose offer is pending. */
  #standing = {};
  /** For each kind of offer, the sides that must move before they offer again. */
  #barred = { draw: new Set(), takeback: new Set() };
  /** The kinds of offer that the last event ended without an answer. */
  lapsed = [];

  isBarred(kind, color) {
    return this.#barred[kind].has(color);
  }

  add({ type, by }) {
    const [kind, step] = type.split("_");
    this.lapsed = [];
    if (kind in this.#barred) {
      this.#standing[kind] = step === "offered" ? by : null;
      if (step !== "offered") this.#barred[kind].add(step === "declined" ? opposite(by) : by);
    } else if (type === "moved") {
      for (const sides of Object.values(this.#barred)) sides.delete(by);
      this.#lapse(["takeback", ...(this.#standing.draw === by ? [] : ["draw"])]);
    } else if (type === "taken_back") {
      this.#standing.takeback = null;
      this.#lapse(["draw"]);
    }
  }

  #lapse(kinds) {
    this.lapsed = kinds.filter((kind) => this.#standing[kind]);
    for (const kind of kinds) this.#standing[kind] = null;
  }
}
