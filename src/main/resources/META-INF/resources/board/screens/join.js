// The step between opening an invitation and playing.

import { START, diagram } from "../ui/diagram.js";
import { byId, element, setText } from "../ui/dom.js";
import { onSubmit } from "../ui/notice.js";
import { setTitle, showScreen } from "../ui/screen.js";
import { t } from "../words/language.js";
import { termsInWords } from "../words/terms.js";

/**
 * `terms` is a game or a challenge, and `color` is the guest's colour or null. The guest is asked for a `name`, unless
 * the seat has been `given` one. `join` receives the answer.
 */
export function showJoin({ host, color, terms, name, given }, join) {
  showScreen("join");
  const headline = host ? t.join.invitedBy(host) : t.join.invited;
  setText(byId("headline"), headline);
  setTitle(headline);
  showTerms(terms, color);

  const form = byId("joining");
  form.elements.player.value = given ? "" : name;
  if (given) form.querySelector("label").replaceWith(element("p", { id: "given-name" }, t.join.named(given)));
  onSubmit(form, ({ player = "" }) => join(player.trim()));
}

export function showTerms(terms, color) {
  setText(byId("terms"), `${color ? t.terms.youPlay(color) : t.terms.coloursDrawn} · ${termsInWords(terms)}`);
  byId("preview").replaceChildren(diagram(terms.fen ?? START, { orientation: color ?? "white" }));
}
