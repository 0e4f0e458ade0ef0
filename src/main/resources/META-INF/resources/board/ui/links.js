// The links of a game: the invitation, the spectator's link, the PGN, and the way back to one's seat.

import { linkTo } from "../address.js";
import { gamePath } from "../client/api.js";
import { COLORS } from "../client/notation.js";
import { byId } from "./dom.js";
import { showNotice } from "./notice.js";
import { capital } from "./words.js";

/** `unusedSeats` are this browser's, when the tab is only watching. */
export function showLinks(game, unusedSeats) {
  Object.assign(byId("pgn"), { href: `${gamePath(game)}/pgn`, download: `skak-${game}.pgn` });

  const spectator = byId("spectator-link");
  spectator.href = linkTo({ game });
  copyOnClick(
    spectator,
    () => spectator.href,
    () => showNotice(`Copy this link for spectators: ${spectator.href}`),
  );

  const invitation = byId("invitation-link");
  invitation.onfocus = () => invitation.select();
  copyOnClick(
    byId("copy-invitation"),
    () => invitation.value,
    () => invitation.focus(),
  );

  const held = COLORS.filter((color) => unusedSeats?.token(color));
  if (held.length > 0) {
    const side = held.length === 2 ? "both" : held[0];
    const textContent = side === "both" ? "Play both sides" : `Return to your seat as ${capital(side)}`;
    Object.assign(byId("resume"), { hidden: false, href: linkTo({ game, as: side }), textContent });
  }
}

export function showInvitation(game, invite) {
  byId("invitation").hidden = false;
  byId("invitation-link").value = linkTo({ game, invite });
}

export function hideInvitation() {
  byId("invitation").hidden = true;
}

/** Browsers offer no clipboard on plain HTTP, except to localhost; `byHand` then puts the text within reach. */
function copyOnClick(control, text, byHand) {
  const label = control.textContent;
  control.onclick = async (event) => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(text());
      control.textContent = "Copied";
      setTimeout(() => (control.textContent = label), 1500);
    } catch {
      byHand();
    }
  };
}
