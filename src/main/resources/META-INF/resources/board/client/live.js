// Keeps something up to date across lost connections. It uses a stream if this tab may hold one, and polls otherwise.

import { claimConnection, mayHoldConnection } from "./connections.js";
import { isPassing, pauseAfter, sleep, wasRefused } from "./http.js";

const POLL_MS = 1_500;
const RELAXED_POLL_MS = 5_000;
const CHECK_MS = 4_000;
const SLOW_ANSWER_MS = 2_000;
const STEADY_MS = 10_000;

/**
 * `read()` fetches the current state, and `listen(signal)` receives changes until its connection ends. Reading comes
 * first, so that updates continue even if the service has no room for another stream. Without `listen` it reads every
 * `pollMs`.
 *
 * A dead stream can go unnoticed for a long time, so it also reads every few seconds while `needsCheck()` is true. It
 * runs until `isComplete()` is true or `signal` is aborted. It throws if the resource does not exist or the token is
 * invalid.
 */
export async function keepUp({ read, listen, pollMs = POLL_MS, isComplete, needsCheck, onConnection, signal }) {
  let round = new AbortController();
  let listening = false;
  watchDevice(signal, { renew: () => round.abort(), isListening: () => listening });

  async function refresh() {
    const report = (connected) => signal.aborted || onConnection(connected);
    const slow = setTimeout(report, SLOW_ANSWER_MS, false);
    try {
      await read();
      report(true);
    } catch (error) {
      report(wasRefused(error));
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  async function check(until) {
    for (await sleep(CHECK_MS, until); !until.aborted && !isComplete?.(); await sleep(CHECK_MS, until)) {
      if (needsCheck?.()) await refresh();
    }
  }

  for (let failures = 0; !signal.aborted && !isComplete?.(); failures++) {
    round = new AbortController();
    const began = performance.now();
    let failure;
    try {
      await refresh();
      if (isComplete?.()) break;
      listening = listen !== undefined && mayHoldConnection();
      if (listening) await Promise.race([listen(round.signal), check(round.signal)]);
      else await sleep(pollMs, round.signal);
      if (!listening) failures = 0;
    } catch (error) {
      if (wasRefused(error) && error.status !== 429) throw error;
      failure = error;
    }
    if (performance.now() - began > STEADY_MS) failures = 0;
    if (!isComplete?.()) await pauseAfter(failures, failure, round.signal);
    round.abort();
  }
}

/** Polls something that has no stream. A hidden tab asks only once. */
export function keepAsking(ask, options) {
  let known = false;
  async function read() {
    if (known && document.hidden) return;
    await ask();
    known = true;
  }
  return keepUp({ read, pollMs: RELAXED_POLL_MS, ...options });
}

/**
 * Returns a function that requests `action`. The action never runs twice at once, runs again if it was requested
 * meanwhile, and is retried until it succeeds.
 */
export function coalesced(action, signal) {
  let wanted = false;
  let running = null;

  async function run() {
    for (let failures = 0; wanted && !signal.aborted; failures++) {
      wanted = false;
      try {
        await action();
      } catch (error) {
        if (!isPassing(error)) throw error;
        wanted = true;
        await pauseAfter(failures, error, signal);
      }
    }
  }

  return () => {
    wanted = true;
    return (running ??= run().finally(() => (running = null)));
  };
}

/** After a device has slept or changed networks, its connection may be dead and its timers may have stopped. */
function watchDevice(signal, { renew, isListening }) {
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
  const comeForward = (evenIfListening) => {
    if (document.hidden) return;
    claimConnection();
    if (evenIfListening || !isListening()) renew();
  };
  comeForward();
  signal.addEventListener("abort", renew);
  on(window, "online", renew);
  on(window, "offline", renew);
  on(window, "focus", () => comeForward(false));
  on(document, "visibilitychange", () => comeForward(true));
  on(window, "storage", () => isListening() && !mayHoldConnection() && renew());
}
