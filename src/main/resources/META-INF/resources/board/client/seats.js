// The seats that this browser holds in one game. Storage is read on every access, because other tabs share it.

import { newSecret, readMe, takeSeat } from "./api.js";
import { ignoring, wasRefused } from "./http.js";
import { COLORS } from "./notation.js";
import { load, save, savedKeys, survivesReload } from "./storage.js";

const gamesWithSeats = () => savedKeys().filter((key) => /^[0-9a-f-]{36}$/.test(key) && load(key)?.tokens);

export class Seats {
  #id;

  constructor(gameId) {
    this.#id = gameId;
  }

  /** The games with a seat here that are not known to have ended. */
  static unfinished() {
    return gamesWithSeats().filter((id) => !load(id).over);
  }

  /** Returns the finished games with a seat here, most recently ended first. */
  static finished() {
    const endedAt = (id) => load(id).endedAt ?? "";
    return gamesWithSeats()
      .filter((id) => load(id).over)
      .sort((a, b) => endedAt(b).localeCompare(endedAt(a)));
  }

  get colors() {
    return COLORS.filter((color) => this.token(color));
  }

  token(color) {
    return this.#read().tokens[color];
  }

  /** The other seat's token. Only the first release's page stored one, for a game that it created for two. */
  get invitation() {
    return this.#read().invitation;
  }

  get surviveReload() {
    return survivesReload(this.#id);
  }

  /** `tokens` are keyed by colour. A player's token can stand in for a seat's. */
  keep(tokens) {
    this.#write({ tokens: { ...this.#read().tokens, ...tokens } });
  }

  /** A deleted game has no `endedAt`. */
  markOver(endedAt) {
    this.#write({ over: true, endedAt });
  }

  /**
   * Returns a token to put in a link. A player's token would give away all that player's games, so it is first
   * exchanged for a seat token.
   */
  async tokenToShare(game, color) {
    const token = this.token(color);
    if (game[color].player && (await readMe(token).catch(ignoring("unauthorized")))) {
      this.beginClaim(token, null);
      await this.finishClaim();
    }
    return this.token(color);
  }

  /** Returns the colour that this browser got for a token that it has already exchanged. */
  takenWith(bearer) {
    return this.#read().taken[bearer];
  }

  isClaiming(bearer) {
    return this.#read().claim?.bearer === bearer;
  }

  /** The colour of the seat that was taken last, perhaps before a reload. */
  get lastTaken() {
    return this.#read().lastTaken;
  }

  /**
   * The first step of taking a seat. It creates and saves the new token before anything is sent, so neither a reload
   * nor a lost response can leave the seat with a token that nobody knows.
   */
  beginClaim(bearer, name) {
    if (!this.isClaiming(bearer)) this.#write({ claim: { bearer, token: newSecret(), name } });
  }

  /**
   * The second step, which may come after a reload. Returns the game and the seat's `color`, or null if no claim was
   * begun.
   */
  async finishClaim() {
    const { claim } = this.#read();
    if (!claim) return null;
    try {
      const answer = await takeSeat(this.#id, claim);
      const { tokens, taken } = this.#read();
      this.#write({
        tokens: { ...tokens, [answer.color]: claim.token },
        taken: { ...taken, [claim.bearer]: answer.color },
        lastTaken: answer.color,
        claim: null,
      });
      return answer;
    } catch (error) {
      if (wasRefused(error)) this.#write({ claim: null });
      throw error;
    }
  }

  #read() {
    return { tokens: {}, taken: {}, ...load(this.#id) };
  }

  #write(changes) {
    save(this.#id, { ...this.#read(), ...changes });
  }
}
