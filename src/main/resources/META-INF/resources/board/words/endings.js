// How a game ended, in English.

import { opposite } from "../client/notation.js";
import { capital } from "./names.js";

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

/** A headline and the reason, for a finished game. `me` is the reader's colour, if any. */
export function ending({ outcome, drawRules }, me) {
  if (outcome.result === "*") return ["Game aborted", whyAborted(outcome)];
  const headline = `${verdict(outcome.winner, me)}, ${SCORES[outcome.result]}`;
  const claimed = drawRules === "fide" && CLAIMABLE.includes(outcome.reason);
  return [headline, why(outcome) + (claimed ? ` ${capital(outcome.by)} claimed the draw.` : "")];
}

function verdict(winner, me) {
  if (!winner) return "Draw";
  if (!me) return `${capital(winner)} wins`;
  return winner === me ? "You won" : "You lost";
}

function whyAborted({ flag, by }) {
  if (flag) return `${capital(flag.color)} made no first move in time.`;
  return by === "white" || by === "black" ? `${capital(by)} called it off.` : "It was called off.";
}

function why({ reason, winner, flag, by }) {
  const unable = (loser) =>
    winner ? "." : `, but ${capital(opposite(loser))} cannot mate by any series of legal moves.`;
  if (reason === "resignation") return `${capital(by)} resigned${unable(by)}`;
  if (reason === "forfeit") return `${capital(flag.color)} made no first move in time.`;
  if (reason === "timeout") {
    const fall = `${capital(flag.color)} ran out of time${flag.limit === "move" ? " for the move" : ""}`;
    return fall + unable(flag.color);
  }
  return reasonInWords(reason);
}
