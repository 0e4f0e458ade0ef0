// Times and time controls.

import { halfMovesBefore } from "../client/notation.js";
import { t } from "./language.js";
import { decimal } from "./numbers.js";

/** Rounds down, so that it never shows more time than is left. Tenths appear under ten seconds. */
export function clockFace(ms) {
  const whole = (unit, wrap = Infinity) => Math.floor(ms / unit) % wrap;
  const padded = (unit) => String(whole(unit, 60)).padStart(2, "0");
  if (ms >= 86_400_000) return `${whole(86_400_000)} ${t.units.day} ${whole(3_600_000, 24)} ${t.units.hour}`;
  if (ms >= 3_600_000) return `${whole(3_600_000)}:${padded(60_000)}:${padded(1000)}`;
  return `${whole(60_000)}:${padded(1000)}${ms < 10_000 ? `.${whole(100, 10)}` : ""}`;
}

export function duration(ms) {
  const units = [
    [86_400_000, t.units.day],
    [3_600_000, t.units.hour],
    [60_000, t.units.minute],
  ];
  const [size, name] = units.find(([unit]) => ms % unit === 0 && ms > 0 && ms !== 60_000) ?? [1000, t.units.second];
  return `${decimal(ms / size)}\u00a0${name}`;
}

export const moment = (time) => t.language.moment(new Date(time));

export const day = (time) => t.language.day(new Date(time));

export function timeControlInWords({ totalMs, incrementMs, perMoveMs, delayMs, periods, black }) {
  const budget = (total, increment) => duration(total) + (increment ? ` + ${duration(increment)}` : "");
  const later = periods.map(({ afterMove, addMs, incrementMs: earned }) => {
    const changes = [addMs && t.terms.more(duration(addMs)), earned !== null && t.terms.aMove(duration(earned))];
    return t.terms.afterMove(changes.filter(Boolean), afterMove);
  });
  const parts = [
    totalMs && budget(totalMs, incrementMs),
    black && t.terms.forBlack(budget(black.totalMs ?? totalMs, black.incrementMs ?? incrementMs)),
    ...later,
    delayMs && t.terms.delay(duration(delayMs)),
    perMoveMs && t.terms.atMost(duration(perMoveMs)),
  ];
  return parts.filter(Boolean).join(", ") || t.terms.noClock;
}

/** Which period a side is in; empty where there is only one. */
export function periodInWords({ timeControl: { periods }, fen, outcome }, color) {
  if (periods.length === 0 || outcome) return "";
  const completed = Math.floor((halfMovesBefore(fen) + (color === "white" ? 1 : 0)) / 2);
  const next = periods.findIndex(({ afterMove }) => afterMove > completed);
  return next < 0 ? t.clock.lastPeriod : t.clock.period(next + 1, periods[next].afterMove - completed);
}
