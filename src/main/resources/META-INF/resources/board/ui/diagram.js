// A static board, drawn as one lightweight picture.

import { FILES, RANKS, placement } from "../client/notation.js";
import { svgElement } from "./dom.js";
import { pieceDrawing } from "./pieces.js";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/** Each row is a thick dashed line. */
const DARK_SQUARES = RANKS.map((_, row) => `M${row % 2 ? 0 : 100} ${100 * row + 50}h700`).join("");

/** `marked` and `dotted` are lists of squares. */
export function diagram(fen, { orientation = "white", marked = [], dotted = [] } = {}) {
  const place = (line) => 100 * (orientation === "white" ? line : 7 - line);
  const at = ([file, rank]) => ({ x: place(FILES.indexOf(file)), y: place(RANKS.indexOf(rank)) });
  return svgElement(
    "svg",
    { viewBox: "0 0 800 800", class: "diagram", "aria-hidden": true },
    svgElement("path", { d: DARK_SQUARES }),
    ...marked.map((square) => svgElement("rect", { ...at(square), width: 100, height: 100 })),
    ...[...placement(fen)].map(([square, piece]) => pieceDrawing(piece, at(square))),
    ...dotted.map(at).map(({ x, y }) => svgElement("circle", { cx: x + 50, cy: y + 50, r: 17 })),
  );
}
