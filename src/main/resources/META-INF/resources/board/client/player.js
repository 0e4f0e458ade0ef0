// This browser's player. There is no sign-up: the player is created when first needed, and its token is the account.

import * as api from "./api.js";
import { ignoring } from "./http.js";
import { Seats } from "./seats.js";
import { load, save, survivesReload } from "./storage.js";

/**
 * Returns the player's `id`, its `token` and the `name` that this browser last gave it, or null if there is no player.
 */
export const myPlayer = () => load("player");

export const playerSurvivesReload = () => survivesReload("player");

/** Use this only to fill a field, where the visitor sees the name before it is used. */
export const lastName = () => load("name") ?? "";

export const rememberName = (name) => save("name", name);

/** Returns this browser's player, after creating or renaming it as needed. */
export async function playAs(name) {
  if (myPlayer()) {
    // If the visitor did not edit the name, do not undo a rename from another device.
    const isKept = name === (myPlayer().name ?? lastName());
    const request = isKept ? api.readMe(myPlayer().token) : api.renamePlayer(myPlayer(), name);
    await request.catch((error) => {
      if (error.code !== "unauthorized") throw error;
      // The service may delete a player that has been inactive for long.
      save("player", null);
    });
  }
  if (!myPlayer()) {
    const { id, token } = await api.createPlayer(name || null);
    save("player", { id, token });
  }
  save("player", { ...myPlayer(), name });
  rememberName(name);
  return myPlayer();
}

/** Switches to the player of another device. */
export async function becomePlayer({ id, name }, token) {
  const former = myPlayer();
  if (former && former.id !== id) await giveUp(former).catch(ignoring("unauthorized"));
  save("player", { id, token, name: name ?? "" });
  rememberName(name ?? "");
}

/**
 * Keeps the old player's games as seats. It first withdraws the player's challenges, because nobody would come to play
 * them.
 */
async function giveUp({ id, token }) {
  for (const challenge of await api.listMyChallenges(token)) {
    if (challenge.from?.id !== id) continue;
    await api.closeChallenge(challenge.id, token, "cancel").catch(ignoring("challenge_closed"));
  }
  const games = [...(await api.listMyGames(token, "active", 200)), ...(await api.listMyGames(token, "finished", 20))];
  for (const game of games) {
    const seats = new Seats(game.id);
    seats.keep({ [game.you]: token });
    if (game.outcome) seats.markOver(game.outcome.at);
  }
}
