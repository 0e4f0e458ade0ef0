// The sides that this tab plays in one game, and the requests that it makes for them.

import * as api from "../client/api.js";
import { rememberName } from "../client/player.js";
import { Seats } from "../client/seats.js";

export class Sitting {
  #requests = Promise.resolve();

  /** `colors` are none, one or both. `player` is this browser's if its token plays here, and else seats' tokens do. */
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

  /** Calls a route of `api` for a side, in the game as it was seen. Gives the game. */
  send(route, seen, color, argument) {
    return this.#inOrder(() => route(seen, this.token(color), argument));
  }

  /** A name is set by taking the seat again. A player's own token outlasts that, so it needs no new one kept. */
  rename(name) {
    return this.#inOrder(async () => {
      rememberName(name);
      if (!this.player) {
        this.seats.beginClaim(this.token(), name);
        return this.seats.finishClaim();
      }
      await api.renamePlayer(this.player, name);
      return api.takeSeat(this.id, { bearer: this.player.token, token: api.newSecret(), name });
    });
  }

  /** One request at a time, so that none is sent with a token that is being replaced. */
  #inOrder(request) {
    const answer = this.#requests.then(request);
    this.#requests = answer.catch(() => {});
    return answer;
  }
}
