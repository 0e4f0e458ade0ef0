// The list of other players who are looking for a game, and the code that it shares with the list of challenges.

import { goTo } from "../address.js";
import * as api from "../client/api.js";
import { keepAsking } from "../client/live.js";
import { myPlayer, playAs } from "../client/player.js";
import { byId } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { termsInWords } from "../words/terms.js";

/** Fills `#seeks`. `name()` gives the name under which the visitor would play. */
export function followSeeks(token, name, options) {
  const listing = new Listing(byId("seeks"));
  const row = (seek) => ({
    ...challengeRow(seek),
    title: playerName(seek.from),
    actions: { [t.home.play]: () => acceptChallenge(seek, name()) },
  });
  return keepAsking(async () => {
    const seeks = await api.listSeeks(token);
    if (!options.signal.aborted) listing.show(seeks.filter(({ from }) => from?.id !== myPlayer()?.id).map(row));
  }, options);
}

export function challengeRow(challenge) {
  const side = challenge.color === "random" ? "" : ` · ${t.terms.plays(challenge.color)}`;
  return { id: challenge.id, detail: termsInWords(challenge) + side };
}

/** It opens the game even if the visitor has left the screen meanwhile, because an opponent is now waiting there. */
export async function acceptChallenge(challenge, name) {
  const { token } = await playAs(name);
  const { gameId } = await api.closeChallenge(challenge.id, token, "accept");
  goTo({ game: gameId, as: "player" });
}
