// Times and time controls, in English.

import { halfMovesBefore } from "../client/notation.js";

/** Rounds down, so that it never shows time that is not there. Tenths appear under ten seconds. */
export function clockFace(ms) {
  const whole = (unit, wrap = Infinity) => Math.floor(ms / unit) % wrap;
  const padded = (unit) => String(whole(unit, 60)).padStart(2, "0");
  if (ms >= 86_400_000) return `${whole(86_400_000)} d ${whole(3_600_000, 24)} h`;
  if (ms >= 3_600_000) return `${whole(3_600_000)}:${padded(60_000)}:${padded(1000)}`;
  return `${whole(60_000)}:${padded(1000)}${ms < 10_000 ? `.${whole(100, 10)}` : ""}`;
}

export function duration(ms) {
  const units = [
    [86_400_000, "d"],
    [3_600_000, "h"],
    [60_000, "min"],
  ];
  const [size, name] = units.find(([unit]) => ms % unit === 0 && ms > 0 && ms !== 60_000) ?? [1000, "s"];
  return `${ms / size}\u00a0${name}`;
}

export const moment = (time) =>
  new Date(time).toLocaleString(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function timeControlInWords({ totalMs, incrementMs, perMoveMs, delayMs, periods, black }) {
  const budget = (total, increment) => duration(total) + (increment ? ` + ${duration(increment)}` : "");
  const later = periods.map(({ afterMove, addMs, incrementMs: earned }) => {
    const changes = [addMs && `${duration(addMs)} more`, earned !== null && `${duration(earned)} a move`];
    return `${changes.filter(Boolean).join(" and ") || "a new period"} after move ${afterMove}`;
  });
  const parts = [
    totalMs && budget(totalMs, incrementMs),
    black && `Black ${budget(black.totalMs ?? totalMs, black.incrementMs ?? incrementMs)}`,
    ...later,
    delayMs && `${duration(delayMs)} delay`,
    perMoveMs && `at most ${duration(perMoveMs)} a move`,
  ];
  return parts.filter(Boolean).join(", ") || "No clock";
}

/** Which period a side is in; empty where there is only one. */
export function periodInWords({ timeControl: { periods }, fen, outcome }, color) {
  if (periods.length === 0 || outcome) return "";
  const completed = Math.floor((halfMovesBefore(fen) + (color === "white" ? 1 : 0)) / 2);
  const next = periods.findIndex(({ afterMove }) => afterMove > completed);
  if (next < 0) return "last period";
  const left = periods[next].afterMove - completed;
  return `period ${next + 1}, ${left} ${left === 1 ? "move" : "moves"} left`;
}
