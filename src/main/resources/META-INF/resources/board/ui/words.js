// Puts the API's values into English.

import { ROLES, opposite } from "../client/notation.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

const SCORES = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½" };
const REASONS = {
  insufficient_material: "Neither side has the pieces to mate.",
  threefold_repetition: "The same position came up three times.",
  fifty_moves: "Fifty moves passed with no capture or pawn move.",
  fivefold_repetition: "The same position came up five times.",
  seventy_five_moves: "Seventy-five moves passed with no capture or pawn move.",
  dead_position: "No series of legal moves can end in mate.",
  agreement: "The players agreed to a draw.",
  adjudication: "The organiser decided the result.",
};
const CLAIMABLE = ["threefold_repetition", "fifty_moves"];

/** The set of reasons is open, so one that is not known here is shown by its name. */
export const reasonInWords = (reason) => REASONS[reason] ?? `${capital(reason.replaceAll("_", " "))}.`;

/** A headline and the reason, for a finished game. */
export function ending({ outcome, drawRules }) {
  if (outcome.result === "*") return ["Game aborted", whyAborted(outcome)];
  const headline = `${outcome.winner ? `${capital(outcome.winner)} wins` : "Draw"}, ${SCORES[outcome.result]}`;
  const claimed = drawRules === "fide" && CLAIMABLE.includes(outcome.reason);
  return [headline, why(outcome) + (claimed ? ` ${capital(outcome.by)} claimed the draw.` : "")];
}

function whyAborted({ flag, by }) {
  if (flag) return `${capital(flag.color)} made no first move in time.`;
  return by === "white" || by === "black" ? `${capital(by)} called it off.` : "It was called off.";
}

function why({ reason, winner, flag, by }) {
  const unable = (loser) => (winner ? "." : `, but ${capital(opposite(loser))} cannot mate by any series of legal moves.`);
  if (reason === "resignation") return `${capital(by)} resigned${unable(by)}`;
  if (reason === "forfeit") return `${capital(flag.color)} made no first move in time.`;
  if (reason === "timeout") {
    const fall = `${capital(flag.color)} ran out of time${flag.limit === "move" ? " for the move" : ""}`;
    return fall + unable(flag.color);
  }
  return reasonInWords(reason);
}

/** What differs from the usual game; empty if nothing does. */
export function rulesInWords({ variant, drawRules }) {
  const castling = variant === "chess960" && "Chess960: to castle, move the king onto its rook.";
  const claims = drawRules === "fide" && "Threefold repetition and fifty moves draw only on a claim.";
  return [castling, claims].filter(Boolean).join(" ");
}

/** SAN as it is said: "Nxe5+" is "knight takes e5 check". */
export function spokenMove(san) {
  const signs = {
    "O-O-O": "long castling",
    "O-O": "short castling",
    x: "takes",
    "=": "promoting to",
    "+": "check",
    "#": "mate",
  };
  return san
    .match(/O-O-O|O-O|[a-h][1-8]|./g)
    .map((part) => signs[part] ?? (/[KQRBN]/.test(part) ? ROLES[part.toLowerCase()] : part))
    .join(" ");
}

/** Rounds down, so that it never shows time that is not there. Tenths appear under ten seconds. */
export function clockFace(ms) {
  const whole = (unit, wrap = Infinity) => Math.floor(ms / unit) % wrap;
  const padded = (unit) => String(whole(unit, 60)).padStart(2, "0");
  if (ms >= 86_400_000) return `${whole(86_400_000)} d ${whole(3_600_000, 24)} h`;
  if (ms >= 3_600_000) return `${whole(3_600_000)}:${padded(60_000)}:${padded(1000)}`;
  return `${whole(60_000)}:${padded(1000)}${ms < 10_000 ? `.${whole(100, 10)}` : ""}`;
}

export function timeControlInWords({ totalMs, incrementMs, perMoveMs }) {
  const total = totalMs && duration(totalMs) + (incrementMs ? ` + ${duration(incrementMs)}` : "");
  return [total, perMoveMs && `at most ${duration(perMoveMs)} a move`].filter(Boolean).join(", ") || "No clock";
}

function duration(ms) {
  const units = [
    [86_400_000, "d"],
    [3_600_000, "h"],
    [60_000, "min"],
  ];
  const [size, name] = units.find(([unit]) => ms % unit === 0) ?? [1000, "s"];
  return `${ms / size} ${name}`;
}
