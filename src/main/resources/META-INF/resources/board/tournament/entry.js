// The visitor's own part in a tournament: joining, what comes next, and the way to the board.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { opposite } from "../client/notation.js";
import { lastName, playAs } from "../client/player.js";
import { confirm } from "../ui/dialog.js";
import { byId, element, patch } from "../ui/dom.js";
import { actionButton, onSubmit } from "../ui/notice.js";
import { t } from "../words/language.js";
import { sideName } from "../words/names.js";
import { points } from "../words/numbers.js";
import { scheduleInWords } from "../words/tournaments.js";
import { findOwnGame, goToBoard } from "./board-call.js";

export const takesEntries = ({ status, system }) =>
  status === "open" || (status === "running" && (system === "swiss" || system === "arena"));

export class Entry {
  #passes;
  #redraw;
  /** The visitor's entrant id, and the number of entrants when it was last looked up. */
  #entrant = null;
  #among = null;

  constructor(passes, redraw) {
    this.#passes = passes;
    this.#redraw = redraw;
  }

  enable() {
    byId("entering").elements.player.value = lastName();
    onSubmit(byId("entering"), async ({ player }) => {
      const { token } = await playAs(player.trim());
      this.#entrant = (await api.addEntrant(this.#passes.id, token, {})).id;
      await this.#redraw();
    });
  }

  /** Returns the visitor's entrant id, or null. */
  async find({ id, entrants }) {
    const { player } = this.#passes;
    if (player && this.#entrant === null && this.#among !== entrants) {
      this.#entrant = (await api.listEntrants(id)).find((one) => one.player === player.id)?.id ?? this.#entrant;
      this.#among = entrants;
    }
    if (this.#entrant !== null && !this.#passes.hasEntered) this.#passes.keep({ entered: player.id });
    return this.#entrant;
  }

  /** Returns the visitor's active `game` and the current `round`. An arena's rounds are of no use to a player. */
  async read({ tournament: { id, status, system, round, overTheBoard }, me }) {
    if (me === null || status !== "running") return {};
    const [game, present] = await Promise.all([
      overTheBoard ? null : findOwnGame(this.#passes),
      system === "arena" ? null : api.readRound(id, round),
    ]);
    return { game, round: present };
  }

  show(state, own) {
    const { tournament, me } = state;
    byId("entering").hidden = !(me === null && tournament.open && takesEntries(tournament));
    patch(byId("entry"), [me !== null && this.#card(state, own)]);
    if (own.game) goToBoard(own.game);
  }

  /** Forgets the entrant, for somebody who has opened another player's link. */
  #disown() {
    this.#passes.keep({ entrant: null });
    this.#entrant = this.#among = null;
    return this.#redraw();
  }

  #card(state, own) {
    const { tournament, standings, me, nameOf } = state;
    const row = standings.find(({ entrant }) => entrant === me);
    const withdrawn = row?.withdrawn ?? true;
    const setWithdrawn = (value) =>
      api.changeEntrant(tournament.id, this.#passes.player.token, me, { withdrawn: value });
    const leave = async () => (await confirm(t.entrant.askWithdraw, t.entrant.yesWithdraw)) && setWithdrawn(true);
    const canChange = !tournament.endedAt && (!withdrawn || tournament.open);
    return element(
      "section",
      { class: "card own" },
      row && element("h2", {}, t.entrant.playingAs(nameOf(me))),
      element("p", { role: "status" }, whatComesNext(state, own, row).filter(Boolean).join(" ")),
      own.game &&
        element("a", { class: "button primary", href: linkTo({ game: own.game.id, as: "player" }) }, t.entrant.toBoard),
      element(
        "div",
        { class: "quiet" },
        canChange &&
          (withdrawn
            ? actionButton(t.entrant.comeBack, () => setWithdrawn(false))
            : actionButton(t.entrant.withdraw, leave)),
        this.#passes.entrant && actionButton(t.entrant.notMe, () => this.#disown()),
      ),
    );
  }
}

/** Returns the sentences that tell the visitor what happens next. `row` is the visitor's row in the standings. */
function whatComesNext({ tournament, standings, me, nameOf }, { game, round }, row) {
  const { status, system, roundOver, overTheBoard } = tournament;
  if (game) return [t.entrant.game(game.you, sideName(game, opposite(game.you)))];
  if (!row || (row.withdrawn && !tournament.endedAt)) return [t.entrant.withdrawn];
  if (tournament.endedAt)
    return [status === "finished" ? t.entrant.place(row.rank, points(row.points)) : t.tournament.cancelled];

  const stay = !overTheBoard && t.entrant.stay;
  const schedule = scheduleInWords(tournament);
  if (status === "running" && system === "arena") return [t.entrant.waitForPairing, stay];
  if (status === "running" && system === "knockout" && isOut(row, round, standings)) return [t.entrant.out];
  if (status === "open" || roundOver)
    return [schedule ? schedule.replace(/\.?$/, ".") : t.entrant.waitForOrganiser, stay];

  const board = round.boards.findLast(({ white, black }) => white === me || black === me);
  if (!board) return [t.entrant.bye(round.number), stay];
  if (board.result) return [t.entrant.waitForOthers, stay];
  const color = board.white === me ? "white" : "black";
  return [`${t.tournament.board(board.board)}.`, t.entrant.game(color, nameOf(board[opposite(color)]))];
}

/** A knockout's standings rank entrants by the round reached, so the loser of a match ranks below its opponent. */
function isOut({ entrant, rank }, { boards, byes }, standings) {
  const board = boards.find(({ white, black }) => white === entrant || black === entrant);
  if (!board) return !byes.some((bye) => bye.entrant === entrant);
  const opponent = board.white === entrant ? board.black : board.white;
  return standings.find((row) => row.entrant === opponent).rank < rank;
}
