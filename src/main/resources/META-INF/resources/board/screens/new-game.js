// The form that starts a game.

import { goTo } from "../address.js";
import { createChallenge, createGame } from "../client/api.js";
import { lastName, playAs } from "../client/player.js";
import { Seats } from "../client/seats.js";
import { load, save } from "../client/storage.js";
import { withdraw } from "../client/waiting.js";
import { byId, element, setChildren, setText } from "../ui/dom.js";
import { onSubmit } from "../ui/notice.js";
import { pieceImage } from "../ui/pieces.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { adaptTimeChoice, addTimeChoice, chosenTimeControl, offer } from "./time-choice.js";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A game on one screen has no players, so it needs a service that allows anonymous games. */
export function enableNewGame(offersOneScreen, signal) {
  const form = byId("new-game");
  form.hidden = false;
  form.querySelector("[value=both]").parentElement.hidden = !offersOneScreen;
  for (const icon of form.querySelectorAll("[data-king]")) icon.append(pieceImage(`${icon.dataset.king}-king`));
  form.elements.player.value = lastName();
  form.elements.level.value = load("level") ?? form.elements.level.value;
  addTimeChoice();
  byId("computer-instead").onclick = () => form.querySelector("[value=computer]").click();

  form.oninput = () => adapt(form);
  adapt(form);
  onSubmit(form, (choices) => start(choices, signal));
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
  setText(byId("bot-count"), t.newGame.botsOnline(bots.length));
  adapt(form);
}

export async function startOnOneScreen(terms, signal) {
  const { id, tokens } = await createGame({ ...terms, takebacks: true });
  new Seats(id).keep(tokens);
  if (!signal.aborted) goTo({ game: id, as: "both" });
}

/** Shows the fields that fit the choices so far. A rated game needs two players and the usual start position. */
function adapt(form) {
  const { opponent, bot, rated } = form.elements;
  const isRatable = !["computer", "both"].includes(opponent.value);
  const lacksBot = opponent.value === "bot" && !bot.value;
  offer("level-choice", opponent.value === "computer");
  offer("bot-choice", opponent.value === "bot" && !lacksBot);
  offer("no-bot", lacksBot);
  offer("start", !lacksBot);
  offer("seating", opponent.value !== "both");
  offer("rating-choice", isRatable);
  offer("position-choice", !(isRatable && rated.checked));
  setText(byId("start"), t.start[opponent.value]);
  adaptTimeChoice(form);
}

async function start(choices, signal) {
  const { opponent, variant, drawRules, level } = choices;
  const terms = { timeControl: chosenTimeControl(choices), variant, drawRules, fen: choices.fen?.trim() || null };
  if (opponent === "both") return startOnOneScreen(unhurried(terms), signal);

  const rated = "rated" in choices;
  const wanted = {
    computer: { ...unhurried(terms), computer: Number(level), takebacks: true },
    friend: { ...unhurried(terms), listed: false, takebacks: !rated, expiresMs: (isSlow(terms) ? 14 : 1) * DAY_MS },
    anyone: terms,
    bot: { ...terms, to: choices.bot },
  }[opponent];
  if (level) save("level", level);
  const { token } = await playAs(enteredName());
  const { id, gameId } = await createChallenge(token, { ...wanted, rated, color: choices.side });
  // If the visitor has left the screen meanwhile, do not navigate to the game.
  if (!signal.aborted) goTo(gameId ? { game: gameId, as: "player" } : { challenge: id });
  else if (!gameId) withdraw(id);
}

const isSlow = ({ timeControl: { totalMs, perMoveMs } }) => (perMoveMs || totalMs || Infinity) >= DAY_MS;

/** The sender of a link may be away when it is opened, so friends get more time for a first move than strangers do. */
function unhurried(terms) {
  const firstMoveMs = Math.max(isSlow(terms) ? 7 * DAY_MS : HOUR_MS, terms.timeControl.perMoveMs);
  return { ...terms, timeControl: { ...terms.timeControl, firstMoveMs } };
}
