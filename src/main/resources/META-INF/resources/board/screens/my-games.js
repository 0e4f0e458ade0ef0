// The home page's lists of games: those of this browser's player, and those in which it holds a seat's token.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { isOnHold } from "../client/clock.js";
import { isOlder, readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { keepUp } from "../client/live.js";
import { opposite, squaresOf } from "../client/notation.js";
import { Seats } from "../client/seats.js";
import { byId } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { setTitle } from "../ui/screen.js";
import { ending } from "../words/endings.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { signed } from "../words/numbers.js";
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
    this.#active.show(active.map(gameRow));
    this.#finished.show(
      all
        .filter((one) => one.game.outcome)
        .slice(0, MOST_FINISHED)
        .map(gameRow),
    );
    const due = active.filter(isDue).length;
    setTitle(...(due > 0 ? [`● ${t.home.due(due)}`] : []));
  }

  addFinished(player) {
    return readPatiently(async () => {
      for (const id of Seats.finished().slice(0, MOST_FINISHED)) await this.#addSeat(id);
      for (const game of player ? await api.listMyGames(player.token, "finished", MOST_FINISHED) : []) this.add(game);
      return true;
    }, this.#options);
  }

  /**
   * A player's stream does not include games held by seat token, so each of those is polled until it ends or is
   * deleted.
   */
  followSeats() {
    const read = async () => {
      for (const id of Seats.unfinished().slice(0, MOST_SEATS)) await this.#addSeat(id);
    };
    return keepUp({ read, pollMs: SEATS_MS, isComplete: () => Seats.unfinished().length === 0, ...this.#options });
  }

  async #addSeat(id) {
    const seats = new Seats(id);
    const game = await api.readGame(id, seats.token(seats.colors[0])).catch(ignoring("game_not_found"));
    if (!game || game.outcome) seats.markOver(game?.outcome.at);
    if (game?.you) this.add(game, seats.colors.length === 2 ? "both" : game.you);
  }
}

const isDue = ({ game, side }) => !game.outcome && !isOnHold(game) && game.turn === side;

/** Builds a row for `Listing`, from the view of `side`. The row says "you" only if that is the visitor's own side. */
export function gameRow({ game, side, isOwn = true }) {
  const color = side === "both" ? null : side;
  const change = game[color]?.ratingChange ?? null;
  return {
    id: game.id,
    title: color ? t.home.against(playerName(game[opposite(color)])) : t.home.oneScreen,
    detail: `${timeControlInWords(game.timeControl)} · ${moment(game.createdAt)}`,
    href: linkTo({ game: game.id, ...(isOwn && { as: side }) }),
    position: { fen: game.fen, orientation: color ?? "white", marked: squaresOf(game.lastMove, game.variant) },
    state: state(game, isOwn ? color : null) + (change === null ? "" : ` (${signed(change)})`),
    due: isOwn && isDue({ game, side }),
  };
}

function state(game, me) {
  if (game.outcome) return ending(game, me)[0];
  if (isOnHold(game)) return game.clock.paused ? t.home.paused : t.home.startsLater;
  if (!me) return t.status.toMove(game.turn);
  return game.turn === me ? t.status.yourMove : t.home.theirMove;
}
