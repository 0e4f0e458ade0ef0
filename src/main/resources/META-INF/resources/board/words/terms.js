// The settings of a game or a challenge.

import { t } from "./language.js";
import { timeControlInWords } from "./time.js";

export function termsInWords({ timeControl, rated, variant, drawRules, takebacks, fen, status }) {
  const terms = [
    timeControlInWords(timeControl),
    rated && t.terms.rated,
    variant === "chess960" && t.terms.chess960,
    status === "pending" && fen && t.terms.setPosition,
    drawRules === "fide" && t.terms.claims,
    takebacks && t.terms.takebacks,
  ];
  return terms.filter(Boolean).join(" · ");
}

/** Describes the rules that differ from the usual game. It is empty if none does. */
export function rulesInWords({ variant, drawRules }) {
  const rules = [variant === "chess960" && t.terms.castlingRule, drawRules === "fide" && t.terms.claimRule];
  return rules.filter(Boolean).join(" ");
}
