// The list of players. The organiser adds and corrects them here, hands out their links, gives byes and withdraws them.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { askChoice, askLine, confirm, offerLink } from "../ui/dialog.js";
import { byId, element } from "../ui/dom.js";
import { actionButton, onSubmit } from "../ui/notice.js";
import { note, table } from "../ui/table.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { readPlayers } from "./names.js";
import { nameCell, ratingColumn } from "./standings.js";

export async function entrantsView(state) {
  const { tournament, organiser, me } = state;
  const entrants = await api.listEntrants(tournament.id, organiser);
  if (entrants.length === 0) return [note(t.tournament.nobody)];

  const columns = [
    { title: t.columns.row, kind: "figure", cell: ({ id }) => String(id) },
    {
      title: t.columns.name,
      kind: "wide",
      cell: (entrant) =>
        element("div", { class: "entrant" }, nameWithByes(entrant), organiser && actions(entrant, state)),
    },
    ratingColumn(entrants),
  ];
  const lines = entrants
    .filter(({ token }) => token)
    .map((one) => `${playerName(one)}\t${personalLink(tournament, one)}\n`);
  const offerAll = () => offerLink(t.organiser.allLinks, [t.organiser.allLinksText], lines.join(""));
  return [
    table(columns, entrants, { name: t.tournament.entrants, rowKind: ({ id }) => (id === me ? "mine" : undefined) }),
    lines.length > 0 &&
      element(
        "div",
        { class: "quiet" },
        actionButton(t.organiser.allLinks, offerAll, { "data-version": tournament.version }),
      ),
  ];
}

/** Each player that has been added is removed from the text field, so that after a failure only the rest remain. */
export function enableAdding({ id, organiser }) {
  const form = byId("adding");
  onSubmit(form, async ({ players: text }) => {
    const players = readPlayers(
      text,
      (await api.listEntrants(id)).map(({ name }) => name),
    );
    while (players.length > 0) {
      const { name, rating } = players.shift();
      await api.addEntrant(id, organiser, { name, rating });
      form.elements.players.value = players.map(({ line }) => line).join("\n");
    }
  });
}

const personalLink = ({ id }, { token }) => linkTo({ tournament: id, entrant: token });

function nameWithByes(entrant) {
  const byes = Object.entries(entrant.byes).map(([round, bye]) => `${t.tournament.round(round)}: ${t.byes[bye]}`);
  return element(
    "div",
    {},
    nameCell(entrant),
    byes.length > 0 && element("small", { class: "byes" }, `${t.columns.byes} · ${byes.join(", ")}`),
  );
}

function actions(entrant, { tournament, organiser }) {
  const name = playerName(entrant);
  const change = (fields) => api.changeEntrant(tournament.id, organiser, entrant.id, fields);
  const button = (key, label, spoken, act) =>
    actionButton(label, act, { "aria-label": spoken, "data-key": `${key}-${entrant.id}` });
  const offer = () => offerLink(t.organiser.linkOf(name), [t.organiser.linkText], personalLink(tournament, entrant));
  const withdraw = async () =>
    (await confirm(t.organiser.withdrawOf(name), t.organiser.yesWithdraw)) && change({ withdrawn: true });
  const hasRoundsLeft = tournament.system === "swiss" && tournament.round < tournament.rounds;
  const isOn = !tournament.endedAt;

  // The buttons also depend on the rating and the round, so those go in an attribute, where `patch` sees them change.
  return element(
    "span",
    { class: "quiet", "data-for": `${entrant.rating} ${tournament.round} ${tournament.rounds}` },
    entrant.token && button("link", t.organiser.playerLink, t.organiser.linkOf(name), offer),
    entrant.player && button("edit", t.organiser.edit, t.organiser.editOf(name), () => edit(entrant, change)),
    isOn &&
      hasRoundsLeft &&
      !entrant.withdrawn &&
      button("bye", t.tournament.bye, t.organiser.byeOf(name), () => giveBye(name, tournament, change)),
    isOn &&
      (entrant.withdrawn
        ? button("withdrawal", t.organiser.reinstate, t.organiser.reinstateOf(name), () => change({ withdrawn: false }))
        : button("withdrawal", t.organiser.withdraw, t.organiser.withdrawOf(name), withdraw)),
  );
}

async function edit(entrant, change) {
  const present = [entrant.name, entrant.rating].filter(Boolean).join(" ");
  const [player] = readPlayers(
    (await askLine(t.organiser.editOf(playerName(entrant)), t.organiser.oneName, present)) ?? "",
  );
  if (player) await change({ name: player.name, rating: player.rating });
}

/** The next round is preselected. Rounds that are already paired are offered too, for a late entrant. */
async function giveBye(name, { round: present, rounds }, change) {
  const options = Array.from({ length: rounds }, (_, index) =>
    element("option", { value: index + 1 }, t.tournament.round(index + 1)),
  );
  const round = Object.assign(element("select", { "aria-label": t.organiser.byeRound }, ...options), {
    value: present + 1,
  });
  const bye = await askChoice(t.organiser.byeOf(name), Object.entries(t.byes), { fields: [round] });
  if (bye) await change({ byes: { [round.value]: bye === "none" ? null : bye } });
}
