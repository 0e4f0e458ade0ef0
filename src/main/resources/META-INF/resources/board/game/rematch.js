// What follows a game: a rematch by challenge, or the same again on one screen.

import { goTo } from "../address.js";
import * as api from "../client/api.js";
import { followPlayer } from "../client/follow.js";
import { opposite } from "../client/notation.js";
import { startOnOneScreen } from "../screens/new-game.js";
import { showConnection } from "../ui/notice.js";
import { playSound } from "../ui/sound.js";
import { capital } from "../words/names.js";

export class Rematch {
  #sitting;
  #table;
  #signal;
  /** The newest challenge for a rematch, from either side. */
  #challenge = null;

  constructor(sitting, table, signal) {
    this.#sitting = sitting;
    this.#table = table;
    this.#signal = signal;
  }

  /** For a finished game. Only players can be challenged: a seat's token reaches nobody. */
  get #isPossible() {
    const { player, me } = this.#sitting;
    return player && this.#table.game()?.[opposite(me)].player;
  }

  async follow() {
    const signal = this.#signal;
    if (signal.aborted || !this.#isPossible) return;
    // An offer that outlived the visit would start a game that nobody is watching for.
    const withdraw = () => this.#isMine && this.#close("cancel").catch(() => {});
    signal.addEventListener("abort", withdraw);
    addEventListener("pagehide", withdraw, { signal });
    const onChallenge = (challenge) => this.#accept(challenge);
    await followPlayer(this.#sitting.token(), { onChallenge, onConnection: showConnection, signal });
  }

  /** As `Controls.prompt`. */
  prompt() {
    const { colors, me } = this.#sitting;
    if (colors.length === 0) return null;
    if (!me) return { answers: [{ label: "Rematch", act: () => this.#playAgain() }] };
    if (!this.#isPossible) return null;

    const opponent = capital(opposite(me));
    const close = (label, step, more) => ({ label, act: () => this.#close(step), ...more });
    if (this.#isMine) return { text: "You offered a rematch.", answers: [close("Cancel", "cancel", { plain: true })] };
    if (this.#challenge?.status === "pending") {
      const answers = [
        close("Decline", "decline", { plain: true }),
        close("Accept", "accept", { name: "Accept rematch" }),
      ];
      return { text: `${opponent} offers a rematch.`, answers };
    }
    const text = this.#challenge?.status === "declined" && "The rematch was declined.";
    return { text, answers: [{ label: "Rematch", act: () => this.#offer() }] };
  }

  get #isMine() {
    return this.#challenge?.status === "pending" && this.#challenge.from?.id === this.#sitting.player.id;
  }

  async #offer() {
    this.#accept(await api.createChallenge(this.#sitting.token(), { rematchOf: this.#sitting.id }));
  }

  async #close(step) {
    this.#accept(await api.closeChallenge(this.#challenge.id, this.#sitting.token(), step));
  }

  #accept(challenge) {
    const known = this.#challenge?.id === challenge.id ? this.#challenge : null;
    const stale = known ? known.status !== "pending" : challenge.createdAt < this.#challenge?.createdAt;
    if (challenge.rematchOf !== this.#sitting.id || this.#signal.aborted || (stale && !challenge.gameId)) return;
    this.#challenge = challenge;
    if (challenge.gameId) {
      playSound("start");
      return goTo({ game: challenge.gameId, as: "player" });
    }
    if (!known && challenge.status === "pending" && !this.#isMine) playSound("offer");
    this.#table.show();
  }

  #playAgain() {
    const { timeControl, variant, drawRules, initialFen } = this.#table.game();
    return startOnOneScreen({ timeControl, variant, drawRules, fen: initialFen }, this.#signal);
  }
}
