// The bars above and below the board: each side's name, rating, presence, captures and clock.

import { linkTo } from "../address.js";
import { readPlayer } from "../client/api.js";
import { colorOf, opposite, placement, roleOf } from "../client/notation.js";
import { showClock } from "../ui/clockface.js";
import { byId, copyOf, every, setText } from "../ui/dom.js";
import { pieceImage } from "../ui/pieces.js";
import { playSound } from "../ui/sound.js";
import { t } from "../words/language.js";
import { sideName } from "../words/names.js";
import { signed } from "../words/numbers.js";
import { periodInWords } from "../words/time.js";

const TICK_MS = 100;
const PRESENCE_MS = 10_000;
const WORTH = { queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1, king: 0 };

export class Players {
  #sitting;
  #clock;
  #bars = [byId("near-player"), byId("far-player")];
  #game = null;
  /** Null if it cannot be known. */
  #opponentOnline = null;
  #warned = new Set();

  constructor(sitting, serverClock, signal) {
    this.#sitting = sitting;
    this.#clock = serverClock;
    for (const bar of this.#bars) bar.replaceChildren(copyOf("player"));
    every(TICK_MS, signal, () => this.#game?.clock.deadline && this.#showClocks());
    every(PRESENCE_MS, signal, () => document.hidden || this.#askForOpponent());
  }

  /** `position` is the one on the board, with its `captured` pieces. */
  show(game, orientation, position) {
    const first = this.#game === null;
    this.#game = game;
    if (first) this.#askForOpponent();
    [orientation, opposite(orientation)].forEach((color, index) => {
      const bar = this.#bars[index];
      if (bar.dataset.color !== color) bar.querySelector(".badge").replaceChildren(pieceImage(`${color}-king`));
      bar.dataset.color = color;
      bar.setAttribute("aria-label", t.sides[color]);
      bar.classList.toggle("to-move", game.turn === color && !game.outcome);
      setText(bar.querySelector(".name"), sideName(game, color));
      this.#showRating(bar, game[color]);
      setText(bar.querySelector(".period"), periodInWords(game, color));
      if (position) showCaptures(bar.querySelector(".captures"), color, position);
    });
    this.#showPresence();
    this.#showClocks();
  }

  /** A player's id is valid only within its realm, so only this game's players get a link to the profile. */
  #showRating(bar, { player, rating, ratingChange }) {
    const link = bar.querySelector(".rating");
    link.hidden = rating === null;
    if (player && this.#sitting.player) link.href = linkTo({ profile: player });
    else link.removeAttribute("href");
    setText(link, ratingChange === null ? String(rating) : `${rating} ${signed(ratingChange)}`);
  }

  #showPresence() {
    const opponent = { true: "online", false: "offline" }[this.#opponentOnline] ?? "";
    for (const bar of this.#bars) {
      const presence = bar.querySelector(".presence");
      presence.dataset.presence = bar.dataset.color === this.#sitting.me ? "you" : opponent;
      setText(presence, t.presence[presence.dataset.presence] ?? "");
    }
  }

  async #askForOpponent() {
    const { player, me } = this.#sitting;
    const opponent = player && this.#game?.[opposite(me)].player;
    if (!opponent) return;
    this.#opponentOnline = (await readPlayer(opponent, player.token).catch(() => null))?.online;
    this.#showPresence();
  }

  /** A side is warned when it runs short of time. It is warned again only after it has had enough time in between. */
  #showClocks() {
    for (const bar of this.#bars) {
      const { color } = bar.dataset;
      const short = showClock(bar, this.#game, color, this.#clock);
      if (short && !this.#warned.has(color) && this.#sitting.colors.includes(color)) playSound("lowTime");
      if (short) this.#warned.add(color);
      else if (this.#game.clock.running === color) this.#warned.delete(color);
    }
  }
}

/** Shows the pieces that `color` has captured, and its lead in material. */
function showCaptures(row, color, { fen, captured }) {
  const worth = (piece) => WORTH[roleOf(piece)];
  const taken = captured
    .filter((piece) => colorOf(piece) !== color)
    .sort((a, b) => worth(b) - worth(a) || a.localeCompare(b));
  const lead = [...placement(fen).values()].reduce(
    (sum, piece) => sum + worth(piece) * (colorOf(piece) === color ? 1 : -1),
    0,
  );

  const roles = taken.map((piece) => t.roles[roleOf(piece)]).join(", ");
  const label = [roles && t.game.captured(roles), lead > 0 && t.game.ahead(lead)];
  row.setAttribute("aria-label", label.filter(Boolean).join(" "));
  row.hidden = taken.length === 0 && lead <= 0;
  row.firstElementChild.replaceChildren(...taken.map(pieceImage));
  row.firstElementChild.dataset.color = opposite(color);
  setText(row.lastElementChild, lead > 0 ? `+${lead}` : "");
}
