// What is offered after a game: a rematch by challenge, or a new game against the computer or on one screen.

import { goTo } from "../address.js";
import * as api from "../client/api.js";
import { followPlayer } from "../client/follow.js";
import { opposite } from "../client/notation.js";
import { startOnOneScreen } from "../screens/new-game.js";
import { showConnection } from "../ui/notice.js";
import { onLeaving } from "../ui/screen.js";
import { playSound } from "../ui/sound.js";
import { t } from "../words/language.js";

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

  /** A rematch needs a finished game between players, because a holder of a seat token cannot be challenged. */
  get #isPossible() {
    const { player, me } = this.#sitting;
    return player && this.#table.game()?.[opposite(me)].player;
  }

  async follow() {
    const signal = this.#signal;
    if (signal.aborted || !this.#isPossible) return;
    // An offer that outlived the visit would start a game that nobody is waiting for.
    onLeaving(signal, () => this.#isMine && this.#close("cancel").catch(() => {}));
    const onChallenge = (challenge) => this.#accept(challenge);
    await followPlayer(this.#sitting.token(), { onChallenge, onConnection: showConnection, signal });
  }

  /** Like `Controls.prompt`. */
  prompt() {
    const { colors, me, player } = this.#sitting;
    if (colors.length === 0) return null;
    if (!me) return { answers: [{ label: t.rematch.ask, act: () => this.#playAgain() }] };
    if (player && this.#table.game()[opposite(me)].computer) {
      return { answers: [{ label: t.rematch.ask, act: () => this.#playComputerAgain() }] };
    }
    if (!this.#isPossible) return null;

    const close = (label, step, more) => ({ label, act: () => this.#close(step), ...more });
    if (this.#isMine) return { text: t.rematch.youOffered, answers: [close(t.page.cancel, "cancel", { plain: true })] };
    if (this.#challenge?.status === "pending") {
      const answers = [
        close(t.page.decline, "decline", { plain: true }),
        close(t.page.accept, "accept", { name: t.rematch.accept }),
      ];
      return { text: t.rematch.offers(opposite(me)), answers };
    }
    const text = this.#challenge?.status === "declined" && t.rematch.declined;
    return { text, answers: [{ label: t.rematch.ask, act: () => this.#offer() }] };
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

  async #playComputerAgain() {
    const { variant, drawRules, takebacks, initialFen, ...game } = this.#table.game();
    const { totalMs, incrementMs, perMoveMs, firstMoveMs } = game.timeControl;
    const color = opposite(this.#sitting.me);
    const timeControl = { totalMs, incrementMs, perMoveMs, firstMoveMs };
    const terms = {
      computer: game[color].computer,
      color,
      timeControl,
      variant,
      drawRules,
      takebacks,
      fen: initialFen,
    };
    const { gameId } = await api.createChallenge(this.#sitting.token(), terms);
    goTo({ game: gameId, as: "player" });
  }

  #playAgain() {
    const { timeControl, variant, drawRules, initialFen } = this.#table.game();
    return startOnOneScreen({ timeControl, variant, drawRules, fen: initialFen }, this.#signal);
  }
}
