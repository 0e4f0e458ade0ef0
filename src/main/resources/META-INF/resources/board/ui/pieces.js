// The pieces. Their drawings are fetched once and kept in the page, so that painting one never needs the network.

import { pauseAfter } from "../client/http.js";
import { byId, svgElement } from "./dom.js";

/** Uses XMLHttpRequest, because the page's Content-Security-Policy does not let scripts parse markup. */
export function loadPieces(failures = 0) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "document", timeout: 10_000 });
  request.onloadend = () => {
    const drawings = request.response?.querySelector("svg > defs");
    if (drawings) byId("drawings").append(drawings);
    else pauseAfter(failures).then(() => loadPieces(failures + 1));
  };
  request.open("GET", "board/pieces.svg");
  request.send();
}

/** `piece` is an id in pieces.svg, such as "white-king". It is drawn on a square of 100. */
export const pieceDrawing = (piece, at) => svgElement("use", { href: `#${piece}`, ...at });

export const pieceImage = (piece) =>
  svgElement("svg", { viewBox: "0 0 100 100", class: "piece", "aria-hidden": true }, pieceDrawing(piece));
