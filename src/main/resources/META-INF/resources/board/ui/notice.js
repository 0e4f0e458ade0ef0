// Shows an error for as long as it lasts.

import { isPassing, overdue } from "../client/http.js";
import { errorInWords } from "../words/errors.js";
import { t } from "../words/language.js";
import { byId, element, setText } from "./dom.js";

/** A notice stays at least long enough to be read. */
const READING_MS = 5_000;

let connected = true;
/** The error that the notice shows, if any. */
let cause = null;

export function showNotice(text) {
  cause = null;
  byId("notice").textContent = text;
  byId("notice").onclick = clearNotice;
  byId("notice").scrollIntoView({ block: "nearest" });
}

export function showError(error) {
  showNotice(errorInWords(error));
  cause = error;
  if (error.status === 429)
    setTimeout(() => cause === error && clearNotice(), Math.max(error.retryAfterMs, READING_MS));
}

export function clearNotice() {
  cause = null;
  setText(byId("notice"), "");
}

export function showConnection(isConnected) {
  connected = isConnected;
  if (connected && isPassing(cause)) clearNotice();
  showWhetherWaiting();
}

function showWhetherWaiting() {
  setText(byId("connection"), connected && overdue.requests.size === 0 ? "" : t.page.reconnecting);
}

overdue.addEventListener("change", showWhetherWaiting);
addEventListener("online", () => isPassing(cause) && clearNotice());

/**
 * Runs a button's action, ignores further presses until it is done, and shows any failure. The button keeps the focus
 * meanwhile.
 */
export async function attempt(button, action) {
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", true);
  clearNotice();
  try {
    await action();
  } catch (error) {
    showError(error);
  } finally {
    button.removeAttribute("aria-disabled");
  }
}

export function actionButton(label, action, attributes = {}) {
  const button = element("button", { type: "button", ...attributes }, label);
  button.onclick = () => attempt(button, action);
  return button;
}

/** `action` gets the form's fields by name. */
export function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form.querySelector("button:not([type=button])"), () => action(Object.fromEntries(new FormData(form))));
  };
}
