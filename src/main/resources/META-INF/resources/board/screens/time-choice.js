// The fields that choose a time control, in a form for a game or a tournament.

import { byId, copyOf } from "../ui/dom.js";
import { t } from "../words/language.js";

/** A fieldset that is not offered is hidden, and is neither validated nor sent. */
export const offer = (id, wanted) => (byId(id).hidden = byId(id).disabled = !wanted);

export const addTimeChoice = () => byId("time-choice").append(copyOf("time"));

/** Makes the browser flag any values that the service would refuse. */
export function adaptTimeChoice(form) {
  const { time, minutes, increment, limit } = form.elements;
  offer("custom-time", time.value === "custom");
  const tooShort = (ms) => (ms > 0 && ms < 1000 ? t.time.tooShort : "");
  minutes.setCustomValidity(tooShort(minutes.value * 60_000));
  limit.setCustomValidity(tooShort(limit.value * 1000));
  increment.setCustomValidity(increment.value > 0 && !(minutes.value > 0) ? t.time.needsMinutes : "");
}

export function chosenTimeControl(choices) {
  const [minutes, increment, limit] =
    choices.time === "custom" ? [choices.minutes, choices.increment, choices.limit] : choices.time.split(" ");
  return {
    totalMs: Math.round(minutes * 60_000),
    incrementMs: Math.round(increment * 1000),
    perMoveMs: Math.round(limit * 1000),
  };
}
