// Takes a player to their board when a tournament's game begins, wherever on the page they are following it.

import { goTo } from "../address.js";
import { listMyGames } from "../client/api.js";
import { ignoring } from "../client/http.js";
import { keepUp } from "../client/live.js";
import { Passes } from "../client/passes.js";
import { playSound } from "../ui/sound.js";

const POLL_MS = 2_000;

/** The games that this tab has already opened. A player who comes back from one is not taken there again. */
const visited = new Set();

export const markVisited = (id) => visited.add(id);

export function goToBoard({ id }) {
  if (visited.has(id)) return;
  markVisited(id);
  playSound("start");
  goTo({ game: id, as: "player" });
}

/** The visitor's game that is under way in this tournament, if any. */
export async function findOwnGame({ id, player }) {
  const games = await listMyGames(player.token, "active", 200).catch(ignoring("unauthorized"));
  return games?.find(({ tournament }) => tournament === id);
}

/** For a screen whose stream follows something else. It polls, because a tab may hold only one stream. */
export async function awaitBoard(tournament, signal) {
  const passes = new Passes(tournament);
  if (!passes.hasEntered || signal.aborted) return;
  async function read() {
    const game = await findOwnGame(passes);
    if (game && !signal.aborted) goToBoard(game);
  }
  await keepUp({ read, pollMs: POLL_MS, onConnection: () => {}, signal });
}
