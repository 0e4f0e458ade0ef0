// Puts one of the page's templates on the screen.

import { byId, copyOf, setText } from "./dom.js";

/** The reason with which a screen's signal is aborted when the same screen is redrawn in another language. */
export const REDRAWN = "redrawn";

/**
 * The scroll position of each URL when it was left. The browser cannot restore it, because a screen is filled later.
 */
const places = new Map();

export const rememberPlace = (href) => places.set(href, scrollY);

/** Restores the scroll position. A long screen calls this once it is filled. */
export const returnToPlace = () => scrollTo(0, places.get(location.href) ?? 0);

/** Runs when the visitor goes to another screen or closes the tab. */
export function onLeaving(signal, action) {
  signal.addEventListener("abort", () => signal.reason === REDRAWN || action());
  addEventListener("pagehide", action, { signal });
}

export function showScreen(name) {
  const main = document.querySelector("main");
  document.body.className = name;
  main.replaceChildren(copyOf(name));
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export const setTitle = (...parts) => (document.title = [...parts, "Skák"].join(" · "));

/** Shows a message with one link. `link` has `href` and `textContent`, and by default leads home. */
export function showMessage(headline, text, link) {
  showScreen("message");
  setText(byId("headline"), headline);
  setText(byId("subline"), text);
  Object.assign(byId("onward"), link);
  setTitle(headline);
}
