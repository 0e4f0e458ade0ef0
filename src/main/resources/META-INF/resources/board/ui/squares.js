// The 64 cells, with their pieces, marks and spoken labels.

import { FILES, RANKS } from "../client/notation.js";
import { t } from "../words/language.js";
import { pieceName } from "../words/names.js";
import { element } from "./dom.js";
import { pieceImage } from "./pieces.js";

const SLIDE = { duration: 170, easing: "ease-out" };
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Squares {
  #grid;
  #cells = new Map();
  #pieces = new Map();
  #orientation = null;
  #sliding = true;

  constructor(grid) {
    this.#grid = grid;
    for (const [row, rank] of RANKS.entries()) {
      for (const [column, file] of FILES.entries()) {
        const cell = element("div", { role: "gridcell", class: (row + column) % 2 ? "dark" : "light" });
        cell.dataset.square = file + rank;
        cell.tabIndex = -1;
        this.#cells.set(file + rank, cell);
      }
    }
    this.turnTo("white");
  }

  /** Reorders the cells themselves, so that a screen reader and the arrow keys follow the visual order. */
  turnTo(orientation) {
    if (orientation === this.#orientation) return;
    this.#orientation = orientation;
    const ordered = (lines) => (orientation === "white" ? lines : [...lines].reverse());
    const rows = ordered(RANKS).map((rank) => ordered(FILES).map((file) => this.#cells.get(file + rank)));
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        const [file, rank] = cell.dataset.square;
        cell.querySelectorAll(".coordinate").forEach((label) => label.remove());
        if (column === 0) cell.prepend(coordinate("rank", rank));
        if (row === 7) cell.prepend(coordinate("file", file));
        cell.tabIndex = row === 6 && column === 4 ? 0 : -1;
      }),
    );
    this.#grid.replaceChildren(...rows.map((cells) => element("div", { role: "row" }, ...cells)));
  }

  /** A piece that left one square and appeared on another slides there, which covers every form of castling. */
  place(pieces) {
    const before = this.#pieces;
    this.#pieces = pieces;
    const changed = [...this.#cells.keys()].filter((square) => before.get(square) !== pieces.get(square));
    for (const square of changed) {
      const cell = this.#cells.get(square);
      const piece = pieces.get(square);
      cell.querySelector(".piece")?.remove();
      if (!piece) continue;
      const image = cell.appendChild(pieceImage(piece));
      const origin = changed.find((other) => before.get(other) === piece);
      if (origin && this.#sliding && !STILLNESS.matches) slide(image, this.#cells.get(origin), cell);
    }
  }

  /** Use this for a piece that the user has already dragged to its square. */
  withoutSliding(change) {
    this.#sliding = false;
    change();
    this.#sliding = true;
  }

  /** `marksOf` gives a square's class names, each true or false. */
  mark(marksOf) {
    for (const [square, cell] of this.#cells) {
      const marks = marksOf(square);
      for (const [name, on] of Object.entries(marks)) cell.classList.toggle(name, on);
      const piece = this.#pieces.has(square) ? pieceName(this.#pieces.get(square)) : t.board.empty;
      const spoken = Object.keys(t.marks).filter((name) => marks[name]);
      cell.setAttribute("aria-label", [square, piece, ...spoken.map((name) => t.marks[name])].join(", "));
      cell.setAttribute("aria-selected", marks.selected);
    }
  }
}

const coordinate = (kind, text) => element("span", { class: `coordinate ${kind}`, "aria-hidden": true }, text);

function slide(image, from, to) {
  const start = `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`;
  image.animate({ translate: [start, "0 0"], zIndex: [2, 2] }, SLIDE);
}
