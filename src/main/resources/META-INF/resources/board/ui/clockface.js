// One side's clock. The large digits are always the limit that would end the game first.

import { t } from "../words/language.js";
import { clockFace } from "../words/time.js";
import { setText } from "./dom.js";

const LOW_MS = 10_000;

/** Two limits that are closer than this are shown as one. */
const SAME_MS = 100;

/** Fills the `.clock` in `bar`, and its `.aside` if it has one. Returns whether that side is short of time. */
export function showClock(bar, game, color, serverClock) {
  const { ms, limit, aside, flagged } = face(game, color, serverClock);
  const running = (game.clock.running === color || limit === "firstMove") && !serverClock.isHeld;
  const short = running && ms < LOW_MS;

  const clock = bar.querySelector(".clock");
  clock.hidden = ms === null;
  clock.classList.toggle("running", running);
  clock.classList.toggle("low", short || flagged === true);
  clock.classList.toggle("held", (serverClock.isHeld || game.clock.paused) && !game.outcome);
  clock.title = t.limits[limit];
  setText(clock, clockFace(ms ?? 0));

  const small = bar.querySelector(".aside");
  if (small) {
    small.hidden = !aside;
    setText(small.firstElementChild, aside?.label ?? "");
    setText(small.lastElementChild, aside ? clockFace(aside.ms) : "");
  }
  return short;
}

function face(game, color, serverClock) {
  const { total, toDeadline, free } = serverClock.read(game, color);
  const { perMoveMs, delayMs } = game.timeControl;
  const inAll = total !== null && { label: t.clock.inAll, ms: total };

  if (game.outcome) {
    const fallen = game.outcome.flag?.color === color && game.outcome.flag.limit;
    if (fallen === "move") return { ms: 0, limit: "move", aside: inAll, flagged: true };
    return { ms: total, limit: "total", flagged: fallen === "total" };
  }

  // The API does not say how much of its move's time a paused side has used.
  const running = game.clock.running === color;
  const limit = running ? toDeadline : (!(game.clock.paused && inAll) && perMoveMs) || null;
  const forMove = limit !== null && (total === null || limit < total + free - SAME_MS);

  let aside = forMove && inAll;
  if (running && delayMs && free > 0) aside = { label: t.clock.delay, ms: Math.min(free, delayMs) };
  if (!running && toDeadline !== null) {
    const untilStart = serverClock.untilStart(game);
    if (!untilStart) return { ms: toDeadline, limit: "firstMove", aside: inAll };
    aside = { label: t.clock.startsIn, ms: untilStart };
  }
  return forMove ? { ms: limit, limit: "move", aside } : { ms: total, limit: "total", aside };
}
