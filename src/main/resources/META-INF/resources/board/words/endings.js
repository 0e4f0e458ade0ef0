// How a game ended.

import { opposite } from "../client/notation.js";
import { t } from "./language.js";
import { capital } from "./names.js";
import { resultInFigures } from "./numbers.js";

const CLAIMABLE = ["threefold_repetition", "fifty_moves"];

/** New reasons may be added, so an unknown one is shown by its name. */
export const reasonInWords = (reason) => t.reasons[reason] ?? `${capital(reason.replaceAll("_", " "))}.`;

/** A headline and the reason, for a finished game. `me` is the reader's colour, if any. */
export function ending({ outcome, drawRules }, me) {
  if (outcome.result === "*") return [t.ending.aborted, whyAborted(outcome)];
  const headline = `${verdict(outcome.winner, me)}, ${resultInFigures(outcome.result)}`;
  const claimed = drawRules === "fide" && CLAIMABLE.includes(outcome.reason);
  return [headline, why(outcome) + (claimed ? ` ${t.ending.claimed(outcome.by)}` : "")];
}

function verdict(winner, me) {
  if (!winner) return t.ending.draw;
  if (!me) return t.ending.wins(winner);
  return winner === me ? t.ending.youWon : t.ending.youLost;
}

function whyAborted({ flag, by }) {
  if (flag) return t.ending.noFirstMove(flag.color);
  return by === "white" || by === "black" ? t.ending.calledOffBy(by) : t.reasons.aborted;
}

function why({ reason, winner, flag, by }) {
  const lost = (how, loser) => `${how(loser)}${winner ? "" : `, ${t.ending.cannotMate(opposite(loser))}`}.`;
  if (reason === "resignation") return lost(t.ending.resigned, by);
  if (reason === "forfeit") return t.ending.noFirstMove(flag.color);
  if (reason === "timeout")
    return lost(flag.limit === "move" ? t.ending.outOfMoveTime : t.ending.outOfTime, flag.color);
  return reasonInWords(reason);
}
