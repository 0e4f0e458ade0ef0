// Shares the browser's connections among its tabs. Over HTTP/1.1 a browser opens six per host, and if streams held them
// all, no move would get through. So only the most recently used tabs may hold a stream.

import { newSecret } from "./api.js";
import { load, save } from "./storage.js";

const MOST_HELD = 4;
const THIS_TAB = newSecret().slice(0, 12);
const UNLIMITED = /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol ?? "");

const holders = () => load("streams") ?? [];
const others = () => holders().filter((tab) => tab !== THIS_TAB);

/** Takes a slot, if necessary from the least recently used tab. That tab finds out through a `storage` event. */
export const claimConnection = () => save("streams", [THIS_TAB, ...others()].slice(0, MOST_HELD));

export function mayHoldConnection() {
  if (holders().length < MOST_HELD && !holders().includes(THIS_TAB)) claimConnection();
  return UNLIMITED || holders().includes(THIS_TAB);
}

addEventListener("pagehide", () => save("streams", others()));
