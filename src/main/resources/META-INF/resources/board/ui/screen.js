// Puts one of the page's templates on the screen.

import { byId, copyOf, setText } from "./dom.js";

export function showScreen(name) {
  const main = document.querySelector("main");
  document.body.className = name;
  main.replaceChildren(copyOf(name));
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export const setTitle = (...parts) => (document.title = [...parts, "Skák"].join(" · "));

/** A dead end, with a way on: `link` has its `href` and `textContent`, and by default leads home. */
export function showMessage(headline, text, link) {
  showScreen("message");
  setText(byId("headline"), headline);
  setText(byId("subline"), text);
  Object.assign(byId("onward"), link);
  setTitle(headline);
}
