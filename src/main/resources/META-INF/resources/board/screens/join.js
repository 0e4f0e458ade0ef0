// The step between opening an invitation and playing.

import { START, diagram } from "../ui/diagram.js";
import { byId, setText } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { setTitle, showScreen } from "../ui/screen.js";
import { capital } from "../words/names.js";
import { termsInWords } from "../words/terms.js";

/** `terms` is a game or a challenge, and `color` the guest's or null. `join` gets the name that the guest gave. */
export function showJoin({ host, color, terms, name }, join) {
  showScreen("join");
  const headline = host ? `${host} invites you to play` : "You are invited to play";
  setText(byId("headline"), headline);
  setTitle(headline);
  showTerms(terms, color);

  const form = byId("joining");
  form.elements.player.value = name;
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form.querySelector("button"), () => join(form.elements.player.value.trim()));
  };
}

export function showTerms(terms, color) {
  setText(byId("terms"), `${color ? `You play ${capital(color)}` : "Colours are drawn"} · ${termsInWords(terms)}`);
  byId("preview").replaceChildren(diagram(terms.fen ?? START, { orientation: color ?? "white" }));
}
