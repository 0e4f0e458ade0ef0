// The form that starts a game.

import { createGame } from "./client/api.js";
import { COLORS, opposite } from "./client/notation.js";
import { Seats } from "./client/seats.js";
import { load, save } from "./client/storage.js";
import { Board } from "./ui/board.js";
import { byId, pieceImage } from "./ui/dom.js";
import { clearNotice, showNotice } from "./ui/notice.js";

const DECORATION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const NO_ANONYMOUS_GAMES =
  "This service starts games only for its partners. To play or watch here, open a link that one of them gives you.";

/** Gives the address of the new game. */
export function openLobby() {
  const form = byId("lobby");
  const board = new Board(byId("board"));
  board.show({ fen: DECORATION });
  byId("table").inert = true;
  for (const icon of form.querySelectorAll("[data-kings]")) {
    icon.append(...icon.dataset.kings.split(" ").map((color) => pieceImage(`${color}-king`)));
  }
  form.elements.player.value = load("name") ?? "";

  const custom = byId("custom-time");
  form.onchange = () => (custom.hidden = custom.disabled = form.elements.time.value !== "custom");
  form.onchange();

  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      const button = form.querySelector("button");
      button.disabled = true;
      clearNotice();
      try {
        resolve(await start(Object.fromEntries(new FormData(form))));
        byId("table").inert = false;
      } catch (error) {
        showNotice(error.status === 401 ? NO_ANONYMOUS_GAMES : error.message);
      } finally {
        button.disabled = false;
      }
    };
  });
}

async function start(choices) {
  const side = choices.side === "random" ? COLORS[Math.floor(Math.random() * 2)] : choices.side;
  const name = choices.player.trim();
  const { id, tokens } = await createGame({
    ...(side !== "both" && name && { [side]: { name } }),
    timeControl: timeControl(choices),
    variant: choices.variant,
    drawRules: choices.drawRules,
    fen: choices.fen.trim() || null,
  });
  save("name", name);
  if (side === "both") new Seats(id).keep(tokens);
  else new Seats(id).keep({ [side]: tokens[side] }, tokens[opposite(side)]);
  return { game: id, as: side };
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
