// Builds elements. Text only ever enters the page as text: nothing is parsed as HTML.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, or a screen reader would say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** `piece` is an id in pieces.svg, such as "white-king". */
export function pieceImage(piece) {
  const image = document.createElementNS(SVG, "svg");
  image.setAttribute("viewBox", "0 0 100 100");
  image.setAttribute("class", "piece");
  image.setAttribute("aria-hidden", "true");
  image.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `board/pieces.svg#${piece}`);
  return image;
}
