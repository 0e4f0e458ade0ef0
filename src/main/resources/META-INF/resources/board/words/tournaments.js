// What kind a tournament is, and how far it has come.

import { t } from "./language.js";
import { termsInWords } from "./terms.js";
import { duration, moment } from "./time.js";

export function formatInWords({ system, rounds, durationMs, entrants, overTheBoard, game }) {
  const parts = [
    t.systems[system] ?? system,
    system === "swiss" && t.tournament.rounds(rounds),
    durationMs && duration(durationMs),
    t.tournament.size(entrants),
    overTheBoard ? t.tournament.overTheBoard : termsInWords(game),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function stageInWords({ status, round, rounds, roundOver }) {
  if (status === "open") return t.tournament.notStarted;
  if (status !== "running") return status === "finished" ? t.tournament.finished : t.tournament.cancelled;
  if (roundOver) return t.tournament.roundOver(round);
  return rounds === null ? t.tournament.running : t.tournament.roundOf(round, rounds);
}

/** Describes what the tournament will do automatically, or has failed to do. It is empty if there is nothing to say. */
export function scheduleInWords({ status, round, nextRoundAt, endsAt, problem }) {
  if (problem) return t.tournament.problem;
  if (nextRoundAt) return t.tournament.nextRound(round + 1, moment(nextRoundAt));
  return endsAt && status === "running" ? t.tournament.ends(moment(endsAt)) : "";
}
