// Builds elements. Text only ever enters the page as text: nothing is parsed as HTML.

export const byId = (id) => document.getElementById(id);

export const element = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svgElement = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const copyOf = (template) => byId(`${template}-template`).content.cloneNode(true);

/** Leaves equal text alone, or a screen reader would say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Moves only the children that are out of place, so that the others keep the focus. */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Makes a change, and gives the focus to `fallback` if the change took away what had it. */
export function keepingFocus(fallback, change) {
  const focused = document.activeElement;
  change();
  if (focused !== document.body && focused.getClientRects().length === 0) fallback.focus({ preventScroll: true });
}

export function every(ms, signal, action) {
  const timer = setInterval(action, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
