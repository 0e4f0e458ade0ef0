// The form that creates a tournament.

import { passOnTo } from "../address.js";
import { createTournament } from "../client/api.js";
import { Passes } from "../client/passes.js";
import { adaptTimeChoice, addTimeChoice, chosenTimeControl, offer } from "../screens/time-choice.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/notice.js";
import { REDRAWN, setTitle, showScreen } from "../ui/screen.js";
import { t } from "../words/language.js";
import { readPlayers } from "./names.js";

const MINUTE_MS = 60_000;

/** The form's values at the moment when the language was switched. */
let entered = [];

export function openNewTournament(signal) {
  showScreen("organise");
  setTitle(t.newTournament.title);
  addTimeChoice();
  const form = byId("new-tournament");
  for (const [name, value] of entered)
    form.elements[name][form.elements[name].type === "checkbox" ? "checked" : "value"] = value;
  signal.addEventListener("abort", () => (entered = signal.reason === REDRAWN ? [...new FormData(form)] : []));
  form.oninput = () => adapt(form);
  adapt(form);
  onSubmit(form, async (choices) => {
    const { id, token } = await createTournament(settings(choices));
    new Passes(id).keep({ organiser: token });
    if (!signal.aborted) passOnTo({ tournament: id });
  });
}

function adapt(form) {
  const { system, where, startAt } = form.elements;
  const isArena = system.value === "arena";
  offer("for-swiss", system.value === "swiss");
  offer("for-pairs", system.value === "round_robin" || system.value === "knockout");
  offer("for-arena", isArena);
  offer("where-choice", !isArena);
  offer("pause-choice", !isArena);
  offer("for-online", isArena || where.value === "online");
  startAt.setCustomValidity(new Date(startAt.value) < new Date() ? t.newTournament.past : "");
  adaptTimeChoice(form);
}

/** A field that is not offered is not among the `choices`, and is left out. */
function settings(choices) {
  const number = (text, unit = 1) => (text ? Math.round(text * unit) : undefined);
  const overTheBoard = choices.where === "board";
  return {
    name: choices.title.trim(),
    system: choices.system,
    rounds: number(choices.rounds),
    cycles: number(choices.cycles),
    durationMs: number(choices.duration, MINUTE_MS),
    overTheBoard,
    game: overTheBoard ? undefined : { timeControl: chosenTimeControl(choices), rated: "rated" in choices },
    open: "open" in choices,
    startAt: choices.startAt ? new Date(choices.startAt).toISOString() : undefined,
    breakMs: number(choices.pause, MINUTE_MS),
    entrants: readPlayers(choices.players).map(({ name, rating }) => ({ name, rating })),
  };
}
