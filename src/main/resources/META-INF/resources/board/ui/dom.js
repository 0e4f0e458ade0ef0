// Builds elements. Text only ever enters the page as text: nothing is parsed as HTML.

import { translate } from "../words/language.js";

export const byId = (id) => document.getElementById(id);

export const element = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svgElement = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** An attribute that is undefined is left out, and so is a child that is false, null or empty. */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

export const copyOf = (template) => translate(byId(`${template}-template`).content.cloneNode(true));

/** Leaves unchanged text alone, because a screen reader would otherwise read it again. */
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

const CONTAINERS = ["DIV", "SECTION", "TABLE", "TBODY", "TR", "OL", "LI"];

/**
 * Sets the children of `parent`, but keeps every node that is already right, along with its focus, its scroll position
 * and any click in progress. Whatever a node's handler depends on must therefore show in its attributes.
 */
export function patch(parent, children) {
  const wanted = children.filter(Boolean);
  const present = [...parent.childNodes];
  const bare = (node) => node.cloneNode(false);
  present.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (CONTAINERS.includes(node.tagName) && bare(old).isEqualNode(bare(node))) patch(old, [...node.childNodes]);
    else if (!old.isEqualNode(node)) replaceKeepingFocus(old, node);
  });
}

/** The focus passes to the new element with the same `data-key`. */
function replaceKeepingFocus(old, node) {
  const key = old.contains(document.activeElement) && document.activeElement.dataset.key;
  old.replaceWith(node);
  if (key) node.parentElement.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

/** Makes a change, and focuses `fallback` if the change removed the focused element. */
export function keepingFocus(fallback, change) {
  const focused = document.activeElement;
  change();
  if (focused !== document.body && focused.getClientRects().length === 0) fallback.focus({ preventScroll: true });
}

export function every(ms, signal, action) {
  const timer = setInterval(action, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
