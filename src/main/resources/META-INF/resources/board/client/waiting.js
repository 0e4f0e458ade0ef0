// The challenges that a visitor is waiting for in an open tab. If one outlived its tab, it would start a game with
// nobody at the board. A tab that is killed cannot withdraw its challenges, so they are recorded in storage, and the
// next page to load withdraws them.

import * as api from "./api.js";
import { sleep } from "./http.js";
import { myPlayer } from "./player.js";
import { load, save } from "./storage.js";

/** How long the other tabs have to say what they are waiting for. */
const ROLL_CALL_MS = 300;

const tabs = new BroadcastChannel("skak.waiting");

const noted = () => load("waiting") ?? [];

export const stopWaiting = (id) =>
  save(
    "waiting",
    noted().filter((other) => other !== id),
  );

export function startWaiting(id, signal) {
  save("waiting", [...new Set([...noted(), id])]);
  tabs.addEventListener("message", ({ data }) => data.rollCall && tabs.postMessage({ waitingFor: id }), { signal });
}

/**
 * Never throws: a challenge that could not be withdrawn stays recorded. Returns the id of its game if it was already
 * accepted.
 */
export async function withdraw(id) {
  try {
    await api.closeChallenge(id, myPlayer()?.token, "cancel");
    stopWaiting(id);
  } catch (error) {
    if (error.status < 500) stopWaiting(id);
    if (error.code === "challenge_closed")
      return (await api.readChallenge(id, myPlayer().token).catch(() => null))?.gameId;
  }
  return null;
}

/**
 * Call this before any other request, because a request would mark the player as online. Returns the id of a game that
 * has begun, if any.
 */
export async function withdrawAbandoned(reopened) {
  const abandoned = new Set(noted().filter((id) => id !== reopened));
  if (abandoned.size === 0) return null;
  tabs.addEventListener("message", ({ data }) => abandoned.delete(data.waitingFor));
  tabs.postMessage({ rollCall: true });
  await sleep(ROLL_CALL_MS);
  return (await Promise.all([...abandoned].map(withdraw))).find(Boolean);
}
