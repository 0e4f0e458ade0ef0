// The sides that this tab plays in one game, and the requests that it makes for them.

import * as api from "../client/api.js";
import { Passes } from "../client/passes.js";
import { rememberName } from "../client/player.js";
import { Seats } from "../client/seats.js";

export class Sitting {
  #requests = Promise.resolve();

  /**
   * `colors` holds none, one or both. Requests use the token of `player` if there is one, and seat tokens otherwise.
   */
  constructor(id, colors, player) {
    this.id = id;
    this.colors = colors;
    this.player = player;
    this.seats = new Seats(id);
  }

  /** The visitor's own colour; null for a spectator, and with both sides on one screen. */
  get me() {
    return this.colors.length === 1 ? this.colors[0] : null;
  }

  token(color = this.colors[0]) {
    return this.player?.token ?? this.seats.token(color);
  }

  /** Calls a route of `api` for one side, with the game as the player saw it. Returns the new game. */
  send(route, seen, color, argument) {
    return this.#inOrder(() => route(seen, this.token(color), argument));
  }

  /** No token changes, so the visitor's other devices can go on playing. */
  rename(name) {
    return this.#inOrder(async () => {
      rememberName(name);
      if (this.player) await api.renamePlayer(this.player, name);
      return api.renameSeat(this.id, this.token(), name);
    });
  }

  /** Returns the URL that opens the visitor's seat on another device. */
  addressToShare(game) {
    return this.#inOrder(async () => {
      if (!this.player) return { game: this.id, seat: await this.seats.tokenToShare(game, this.me) };
      const isEntrant = game.tournament && new Passes(game.tournament).entrant?.id === this.player.id;
      return isEntrant
        ? { tournament: game.tournament, entrant: this.token() }
        : { player: this.token(), game: this.id };
    });
  }

  /** One request at a time, so that none is sent with a token that is being replaced. */
  #inOrder(request) {
    const answer = this.#requests.then(request);
    this.#requests = answer.catch(() => {});
    return answer;
  }
}
