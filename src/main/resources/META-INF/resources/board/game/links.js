// A game's links: to watch it, to download it, to move one's seat to another device, and to return to one's seat.

import { linkTo } from "../address.js";
import { gamePath } from "../client/api.js";
import { offerLink } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { linkField } from "../ui/sharing.js";
import { t } from "../words/language.js";

export function offerOtherDevice(address) {
  offerLink(t.device.other, [t.device.secret, t.device.keepCopy], linkTo(address));
}

/** `unusedSide` is a seat that this browser holds, in a tab that only watches. */
export function showLinks(sitting, game, unusedSide) {
  const { id, tournament } = game;
  Object.assign(byId("pgn"), { href: `${gamePath(id)}/pgn`, download: `skak-${id}.pgn` });
  byId("pgn").setAttribute("aria-label", t.page.download("PGN"));
  Object.assign(byId("tournament-link"), { hidden: !tournament, href: linkTo({ tournament }) });

  byId("spectator-link").href = linkTo({ game: id });
  byId("spectator-link").onclick = (event) => {
    event.preventDefault();
    offerLink(t.game.spectatorLink, [t.game.whoeverWatches], linkTo({ game: id }));
  };

  // A finished game's seat is not worth moving.
  byId("other-device").hidden = !sitting.me || Boolean(game.outcome && !sitting.player);
  byId("other-device").onclick = ({ target }) =>
    attempt(target, () => sitting.addressToShare(game).then(offerOtherDevice));

  if (unusedSide) {
    const textContent = unusedSide === "both" ? t.seat.playBoth : t.seat.returnAs(unusedSide);
    Object.assign(byId("resume"), { hidden: false, href: linkTo({ game: id, as: unusedSide }), textContent });
  }
}

/**
 * Shows the invitation of a game that this browser created for two without a challenge, while the opponent is
 * `awaited`.
 */
export function showOwnInvitation({ id, me, seats }, awaited) {
  const card = byId("invitation");
  card.hidden = !(awaited && me && seats.invitation);
  if (!card.hidden && !card.querySelector("input")) {
    card.append(linkField(t.challenge.link, linkTo({ game: id, invite: seats.invitation })));
  }
}
