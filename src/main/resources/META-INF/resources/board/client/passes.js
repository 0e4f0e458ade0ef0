// The tokens that this browser holds for one tournament: the organiser's, or that of the player from an entrant's link.
// That player is stored separately, so that a tournament does not replace the browser's own player.

import { myPlayer } from "./player.js";
import { load, save, savedKeys, survivesReload } from "./storage.js";

const PREFIX = "tournament.";

export class Passes {
  #key;

  constructor(tournamentId) {
    this.id = tournamentId;
    this.#key = PREFIX + tournamentId;
  }

  /** Returns the tournaments for which this browser has a token, most recently used first. */
  static all() {
    return savedKeys()
      .filter((key) => key.startsWith(PREFIX))
      .sort((a, b) => load(b)?.keptAt - load(a)?.keptAt)
      .map((key) => new Passes(key.slice(PREFIX.length)))
      .filter((passes) => passes.organiser || passes.entrant);
  }

  get organiser() {
    return load(this.#key)?.organiser;
  }

  /** A player's `id` and `token`. */
  get entrant() {
    return load(this.#key)?.entrant;
  }

  /** The player that the visitor plays as in this tournament, or null. */
  get player() {
    return this.entrant ?? myPlayer();
  }

  /** Whether that player is known to be one of the entrants. */
  get hasEntered() {
    return Boolean(this.entrant) || (myPlayer() !== null && load(this.#key)?.entered === myPlayer().id);
  }

  get surviveReload() {
    return survivesReload(this.#key);
  }

  keep(changes) {
    save(this.#key, { ...load(this.#key), ...changes, keptAt: Date.now() });
  }

  forget() {
    save(this.#key, {});
  }
}
