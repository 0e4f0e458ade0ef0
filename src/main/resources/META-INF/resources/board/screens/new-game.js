// The form that starts a game.

import { goTo } from "../address.js";
import { closeChallenge, createChallenge, createGame } from "../client/api.js";
import { lastName, playAs } from "../client/player.js";
import { Seats } from "../client/seats.js";
import { byId, element, setChildren, setText } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { pieceImage } from "../ui/pieces.js";
import { playerName } from "../words/names.js";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const BUTTONS = { friend: "Invite a friend", anyone: "Find an opponent", bot: "Challenge the bot", both: "Start game" };

/** A game on one screen has no players, so it needs a service that takes anonymous games. */
export function enableNewGame(offersOneScreen, signal) {
  const form = byId("new-game");
  form.hidden = false;
  form.querySelector("[value=both]").parentElement.hidden = !offersOneScreen;
  for (const icon of form.querySelectorAll("[data-king]")) icon.append(pieceImage(`${icon.dataset.king}-king`));
  form.elements.player.value = lastName();

  form.oninput = () => adapt(form);
  adapt(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(byId("start"), () => start(Object.fromEntries(new FormData(form)), signal));
  };
}

export const enteredName = () => byId("new-game").elements.player.value.trim();

export function offerBots(bots) {
  const form = byId("new-game");
  const { bot: choice } = form.elements;
  const option = (bot) =>
    [...choice.options].find(({ value }) => value === bot.id) ?? element("option", { value: bot.id });
  setChildren(
    choice,
    bots.map((bot) => Object.assign(option(bot), { textContent: playerName(bot) })),
  );
  setText(byId("bot-count"), `${bots.length} online`);
  adapt(form);
}

export async function startOnOneScreen(terms, signal) {
  const { id, tokens } = await createGame({ ...terms, takebacks: true });
  new Seats(id).keep(tokens);
  if (!signal.aborted) goTo({ game: id, as: "both" });
}

/** Shows what the choices so far call for, and has the browser point at whatever the service would refuse. */
function adapt(form) {
  const { opponent, time, bot, minutes, increment, limit } = form.elements;
  const offer = (id, wanted) => (byId(id).hidden = byId(id).disabled = !wanted);
  offer("custom-time", time.value === "custom");
  offer("bot-choice", opponent.value === "bot");
  offer("seating", opponent.value !== "both");
  setText(byId("start"), BUTTONS[opponent.value]);

  const tooShort = (ms) => (ms > 0 && ms < 1000 ? "Give at least a second, or 0 for no limit." : "");
  bot.setCustomValidity(bot.value ? "" : "No bot is online now.");
  minutes.setCustomValidity(tooShort(minutes.value * 60_000));
  limit.setCustomValidity(tooShort(limit.value * 1000));
  increment.setCustomValidity(
    increment.value > 0 && !(minutes.value > 0) ? "An increment needs minutes to add to." : "",
  );
}

async function start(choices, signal) {
  const { opponent, variant, drawRules } = choices;
  const terms = { timeControl: timeControl(choices), variant, drawRules, fen: choices.fen.trim() || null };
  if (opponent === "both") return startOnOneScreen(unhurried(terms), signal);

  const wanted = {
    friend: { ...unhurried(terms), listed: false, takebacks: true, expiresMs: (isSlow(terms) ? 14 : 1) * DAY_MS },
    anyone: terms,
    bot: { ...terms, to: choices.bot },
  }[opponent];
  const { token } = await playAs(enteredName());
  const { id } = await createChallenge(token, { ...wanted, color: choices.side });
  // Whoever has left meanwhile is not waiting for this game.
  if (signal.aborted) closeChallenge(id, token, "cancel").catch(() => {});
  else goTo({ challenge: id });
}

function timeControl(choices) {
  const [minutes, increment, limit] =
    choices.time === "custom" ? [choices.minutes, choices.increment, choices.limit] : choices.time.split(" ");
  return {
    totalMs: Math.round(minutes * 60_000),
    incrementMs: Math.round(increment * 1000),
    perMoveMs: Math.round(limit * 1000),
  };
}

const isSlow = ({ timeControl: { totalMs, perMoveMs } }) => (perMoveMs || totalMs || Infinity) >= DAY_MS;

/** Whoever sends a link may be away when it is opened, so friends wait longer for a first move than strangers do. */
function unhurried(terms) {
  const firstMoveMs = Math.max(isSlow(terms) ? 7 * DAY_MS : HOUR_MS, terms.timeControl.perMoveMs);
  return { ...terms, timeControl: { ...terms.timeControl, firstMoveMs } };
}
