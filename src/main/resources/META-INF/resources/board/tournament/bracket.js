// A knockout's bracket.

import { readRound } from "../client/api.js";
import { element } from "../ui/dom.js";
import { note } from "../ui/table.js";
import { t } from "../words/language.js";
import { points } from "../words/numbers.js";

/** White's and Black's points. */
const POINTS = { "1-0": [1, 0], "+-": [1, 0], "0-1": [0, 1], "-+": [0, 1], "1/2-1/2": [0.5, 0.5] };

export async function bracketView(state) {
  const { id, round: begun, rounds: all } = state.tournament;
  if (begun === 0) return [note(t.tournament.noRound)];
  const numbers = Array.from({ length: all }, (_, index) => index + 1);
  const rounds = await Promise.all(numbers.slice(0, begun).map((number) => readRound(id, number)));
  const ranks = new Map(state.standings.map(({ entrant, rank }) => [entrant, rank]));

  let before = [];
  const columns = numbers.map((number) => {
    const matches = Array.from({ length: 2 ** (all - number) }, (_, index) =>
      number <= begun
        ? played(rounds[number - 1], index + 1, ranks)
        : { sides: before.slice(2 * index, 2 * index + 2).map(({ winner }) => ({ entrant: winner })) },
    );
    before = matches;
    const title = number === all ? t.tournament.final : t.tournament.round(number);
    return element(
      "section",
      {},
      element("h3", {}, title),
      element("ol", {}, ...matches.map((match) => box(match, state))),
    );
  });
  return [
    element("div", { class: "bracket", role: "region", "aria-label": t.tournament.bracket, tabindex: 0 }, ...columns),
  ];
}

/** The standings rank entrants by the round reached, so they show who won a match, whatever its tie-breaks were. */
function played({ boards, byes }, match, ranks) {
  const bye = byes.find((one) => one.match === match);
  if (bye) return { sides: [{ entrant: bye.entrant }, { isBye: true }], winner: bye.entrant };
  const legs = boards.filter((one) => one.match === match);
  if (legs.length === 0) return { sides: [{}, {}] };

  const scored = legs.filter(({ result }) => result);
  const total = (entrant) =>
    scored.reduce((sum, leg) => sum + (POINTS[leg.result]?.[leg.white === entrant ? 0 : 1] ?? 0), 0);
  const [one, other] = [legs[0].white, legs[0].black];
  const lead = ranks.get(other) - ranks.get(one);
  const sides = [one, other].map((entrant) => ({ entrant, score: scored.length > 0 && points(total(entrant)) }));
  return { sides, winner: lead > 0 ? one : lead < 0 ? other : undefined };
}

function box({ sides, winner }, { me, nameOf }) {
  const line = ({ entrant, score, isBye }) =>
    element(
      "div",
      { class: [entrant && entrant === winner && "winner", entrant === me && "mine"].filter(Boolean).join(" ") },
      isBye ? element("small", {}, t.tournament.bye) : element("bdi", {}, entrant && nameOf(entrant)),
      score && element("b", {}, score),
    );
  return element("li", {}, element("div", { class: "match" }, ...sides.map(line)));
}
