// The home page's lists of games: those of this browser's player, and those in which it holds a seat's token.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { isOnHold } from "../client/clock.js";
import { isOlder, readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { keepUp } from "../client/live.js";
import { COLORS, opposite, squaresOf } from "../client/notation.js";
import { Seats } from "../client/seats.js";
import { byId } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { setTitle } from "../ui/screen.js";
import { ending } from "../words/endings.js";
import { capital, playerName } from "../words/names.js";
import { moment, timeControlInWords } from "../words/time.js";

const SEATS_MS = 15_000;
const MOST_SEATS = 50;
const MOST_FINISHED = 5;

export class MyGames {
  #options;
  /** By id, each `{ game, side }`. */
  #games = new Map();
  #active = new Listing(byId("active-games"));
  #finished = new Listing(byId("finished-games"));

  /** `options` are for `keepUp`. */
  constructor(options) {
    this.#options = options;
  }

  add(game, side = game.you) {
    if (this.#options.signal.aborted || isOlder(game, this.#games.get(game.id)?.game)) return;
    this.#games.set(game.id, { game, side });

    const all = [...this.#games.values()].sort((a, b) => b.game.createdAt.localeCompare(a.game.createdAt));
    const active = all.filter((one) => !one.game.outcome).sort((a, b) => isDue(b) - isDue(a));
    this.#active.show(active.map(row));
    this.#finished.show(
      all
        .filter((one) => one.game.outcome)
        .slice(0, MOST_FINISHED)
        .map(row),
    );
    const due = active.filter(isDue).length;
    setTitle(...(due > 0 ? [`● Your move in ${due} ${due === 1 ? "game" : "games"}`] : []));
  }

  async addFinished({ token }) {
    const games = await readPatiently(() => api.listMyGames(token, "finished", MOST_FINISHED), this.#options);
    for (const game of games) this.add(game);
  }

  /** A seat's game has no place in a player's stream, so each is asked for until it is over or gone. */
  followSeats() {
    const read = async () => {
      for (const id of Seats.unfinished().slice(0, MOST_SEATS)) {
        const seats = new Seats(id);
        const held = COLORS.filter((color) => seats.token(color));
        const game = await api.readGame(id, seats.token(held[0])).catch(ignoring("game_not_found"));
        if (!game || game.outcome) seats.markOver();
        if (game?.you) this.add(game, held.length === 2 ? "both" : game.you);
      }
    };
    return keepUp({ read, pollMs: SEATS_MS, isComplete: () => Seats.unfinished().length === 0, ...this.#options });
  }
}

const isDue = ({ game, side }) => !game.outcome && !isOnHold(game) && game.turn === side;

function row({ game, side }) {
  const me = side === "both" ? null : side;
  return {
    id: game.id,
    title: me ? `Against ${playerName(game[opposite(me)])}` : "On this screen",
    detail: `${timeControlInWords(game.timeControl)} · ${moment(game.createdAt)}`,
    href: linkTo({ game: game.id, as: side }),
    position: { fen: game.fen, orientation: me ?? "white", marked: squaresOf(game.lastMove, game.variant) },
    state: state(game, me),
    due: isDue({ game, side }),
  };
}

function state(game, me) {
  if (game.outcome) return ending(game, me)[0];
  if (isOnHold(game)) return game.clock.paused ? "Paused" : "Starts later";
  if (!me) return `${capital(game.turn)} to move`;
  return game.turn === me ? "Your move" : "Their move";
}
