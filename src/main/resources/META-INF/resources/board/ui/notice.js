// Says what went wrong.

import { errorInWords } from "../words/errors.js";
import { byId, setText } from "./dom.js";

export function showNotice(text) {
  byId("notice").textContent = text;
  byId("notice").onclick = clearNotice;
}

export const clearNotice = () => setText(byId("notice"), "");

export const showConnection = (connected) => setText(byId("connection"), connected ? "" : "Reconnecting…");

/** Does what a button stands for, once at a time, and shows any failure. The button keeps the focus meanwhile. */
export async function attempt(button, action) {
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", true);
  clearNotice();
  try {
    await action();
  } catch (error) {
    showNotice(errorInWords(error));
  } finally {
    button.removeAttribute("aria-disabled");
  }
}
