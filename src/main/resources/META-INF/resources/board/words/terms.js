// The settings of a game or a challenge, in English.

import { timeControlInWords } from "./time.js";

export function termsInWords({ timeControl, variant, drawRules, takebacks, fen, status }) {
  const terms = [
    timeControlInWords(timeControl),
    variant === "chess960" && "Chess960",
    status === "pending" && fen && "from a set position",
    drawRules === "fide" && "draws on a claim",
    takebacks && "takebacks allowed",
  ];
  return terms.filter(Boolean).join(" · ");
}

/** What a player must know that differs from the usual game; empty if nothing does. */
export function rulesInWords({ variant, drawRules }) {
  const castling = variant === "chess960" && "Chess960: to castle, move the king onto its rook.";
  const claims = drawRules === "fide" && "Threefold repetition and fifty moves draw only on a claim.";
  return [castling, claims].filter(Boolean).join(" ");
}
