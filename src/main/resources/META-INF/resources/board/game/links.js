// The links of a game: to watch it, to download it, to carry its seat elsewhere, and back to one's seat.

import { linkTo } from "../address.js";
import { gamePath } from "../client/api.js";
import { offerLink } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { linkField } from "../ui/sharing.js";
import { capital } from "../words/names.js";

export function offerOtherDevice(address) {
  const warning = "Open this link there. Keep it to yourself: whoever has it can play as you.";
  offerLink("Continue on another device", warning, linkTo(address));
}

/** `unusedSide` is a seat that this browser holds, in a tab that only watches. */
export function showLinks(sitting, unusedSide) {
  const game = sitting.id;
  Object.assign(byId("pgn"), { href: `${gamePath(game)}/pgn`, download: `skak-${game}.pgn` });

  byId("spectator-link").href = linkTo({ game });
  byId("spectator-link").onclick = (event) => {
    event.preventDefault();
    offerLink("Spectator link", "Whoever has this link can watch the game.", linkTo({ game }));
  };

  byId("other-device").hidden = !sitting.me;
  byId("other-device").onclick = () =>
    offerOtherDevice(sitting.player ? { player: sitting.token(), game } : { game, seat: sitting.token() });

  if (unusedSide) {
    const textContent = unusedSide === "both" ? "Play both sides" : `Return to your seat as ${capital(unusedSide)}`;
    Object.assign(byId("resume"), { hidden: false, href: linkTo({ game, as: unusedSide }), textContent });
  }
}

/** For a game that this browser created for two with no challenge, while the opponent is `awaited`. */
export function showOwnInvitation({ id, me, seats }, awaited) {
  const card = byId("invitation");
  card.hidden = !(awaited && me && seats.invitation);
  if (!card.hidden && !card.querySelector("input")) {
    card.append(linkField("Invitation link", linkTo({ game: id, invite: seats.invitation })));
  }
}
