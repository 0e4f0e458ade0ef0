// The home page's list of tournaments: those for which this browser has a token, and those that its player has entered
// or may enter.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { ignoring } from "../client/http.js";
import { keepAsking } from "../client/live.js";
import { Passes } from "../client/passes.js";
import { findOwnGame, goToBoard } from "../tournament/board-call.js";
import { byId } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { formatInWords, stageInWords } from "../words/tournaments.js";

const MOST = 10;
const POLL_MS = 15_000;

export function followTournaments(player, options) {
  const listing = new Listing(byId("tournaments"));

  async function read() {
    const found = new Map();
    for (const passes of Passes.all().slice(0, MOST)) {
      const tournament = await api.readTournament(passes.id).catch(ignoring("tournament_not_found"));
      if (tournament) found.set(tournament.id, tournament);
      else passes.forget();
      // The stream of this browser's own player does not include an entrant's games.
      const game = tournament?.status === "running" && passes.entrant && (await findOwnGame(passes));
      if (game && !options.signal.aborted) goToBoard(game);
    }
    for (const tournament of player ? await api.listTournaments(player.token) : [])
      found.set(tournament.id, tournament);
    const endedLast = [...found.values()].sort((a, b) => Boolean(a.endedAt) - Boolean(b.endedAt));
    if (!options.signal.aborted) listing.show(endedLast.slice(0, MOST).map(row));
  }

  return keepAsking(read, { pollMs: POLL_MS, ...options });
}

const row = (tournament) => ({
  id: tournament.id,
  title: tournament.name,
  detail: formatInWords(tournament),
  href: linkTo({ tournament: tournament.id }),
  state: stageInWords(tournament),
});
